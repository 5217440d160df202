import { notSignedIn, signedIn, type ServiceContext } from '@chessdrills/runtime';
import { accountById, changePreferences, namesOf } from '../records/accounts';
import type { Handlers } from './handlers';
import { accountMessage, preferencesChange, preferencesMessage } from './messages';

export function profileRpc({ db, config }: ServiceContext): Handlers<'getAccount' | 'updatePreferences' | 'getNames'> {
  return {
    async getAccount(_request, call) {
      const account = await accountById(db, signedIn(call).id);
      if (!account) throw notSignedIn();
      return accountMessage(account, config);
    },

    async updatePreferences({ preferences }, call) {
      const account = await changePreferences(db, signedIn(call).id, preferences ? preferencesChange(preferences) : {});
      if (!account) throw notSignedIn();
      return { preferences: preferencesMessage(account.preferences) };
    },

    async getNames({ playerIds }) {
      return { names: Object.fromEntries((await namesOf(db, playerIds)).map(({ id, ...name }) => [id, name])) };
    },
  };
}
