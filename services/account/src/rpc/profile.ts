import { isUuid, notSignedIn, Refusal, signedIn, type ServiceContext } from '@chessdrills/runtime';
import { accountById, changePreferences, namesOf, publicPageOwner } from '../records/accounts';
import { accountByUnsubscribeToken, scheduleWeeklyMail } from '../records/weekly-mails';
import type { Handlers } from './handlers';
import { accountMessage, preferencesChange, preferencesMessage } from './messages';

export function profileRpc({
  db,
  config,
  clock,
}: ServiceContext): Handlers<'getAccount' | 'updatePreferences' | 'unsubscribe' | 'getNames' | 'findPublicPage'> {
  return {
    async getAccount(_request, call) {
      const account = await accountById(db, signedIn(call).id);
      if (!account) throw notSignedIn();
      return accountMessage(account, config);
    },

    async updatePreferences({ preferences }, call) {
      const account = await changePreferences(db, signedIn(call).id, preferences ? preferencesChange(preferences) : {});
      if (!account) throw notSignedIn();
      if (preferences?.weeklyMail) await scheduleWeeklyMail(db, clock(), account.id);
      return { preferences: preferencesMessage(account.preferences) };
    },

    async unsubscribe({ token }) {
      const account = isUuid(token) && (await accountByUnsubscribeToken(db, token));
      if (!account) {
        throw new Refusal(
          'PERMISSION_DENIED',
          'INVALID_LINK',
          'This link is incomplete, or its account has been deleted.',
        );
      }
      await changePreferences(db, account.id, { weeklyMail: false });
      return {};
    },

    async getNames({ playerIds }) {
      return { names: Object.fromEntries((await namesOf(db, playerIds)).map(({ id, ...name }) => [id, name])) };
    },

    async findPublicPage({ username }) {
      // PostgreSQL refuses a NUL, which no name holds.
      const owner = username.includes('\0') ? undefined : await publicPageOwner(db, username);
      return { playerId: owner?.id, name: owner };
    },
  };
}
