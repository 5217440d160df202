import { DAY_MILLIS, Refusal, type ServiceContext } from '@chessdrills/runtime';
import { ROLES } from '../domain/roles';
import { accountByName, actingOperators, changeAccount, createAccount } from '../records/accounts';
import { confirmationMailLimits, countAttempt } from '../records/attempts';
import { addAuditEntry } from '../records/audit';
import { HOUR_MILLIS, issueLink, redeemOperatorLink } from '../records/links';
import { queueMail } from '../records/outbox';
import { openSession } from '../records/sessions';
import { newCredentials, validEmail, validName } from './credentials';
import type { Handlers } from './handlers';
import { accountMessage } from './messages';
import { noMailServer } from './refusals';

/** The ways an account comes to be. */
export function signUpRpc(
  context: ServiceContext,
): Handlers<'signUp' | 'createOperatorLink' | 'createSimulatedPlayerLink'> {
  const { db, clock, config } = context;
  return {
    async signUp({ credentials, address, operatorToken, userAgent, email: typed }) {
      const email = typed ? validEmail(typed) : undefined;
      if (email && !config.SMTP_URL) throw noMailServer();
      const isFirstOperator = operatorToken !== undefined;
      const { username, passwordHash } = await newCredentials(context, credentials, address, { isFirstOperator });
      const now = clock();
      return db.transaction(async (tx) => {
        if (isFirstOperator) await redeemOperatorLink(tx, operatorToken, now);
        const roles = ROLES.filter((role) => isFirstOperator || role === 'player');
        let account = await createAccount(tx, { username, passwordHash, roles, simulated: false }, now);
        if (email) {
          // Accounts may share an address, so nothing here depends on who else has this one.
          await countAttempt(tx, confirmationMailLimits(account.id, address), now);
          const event = { type: 'EmailChanged', data: { removed: false } } as const;
          account = await changeAccount(tx, account.id, { email }, event, now);
          await queueMail(tx, context, 'confirm-email', account);
        }
        if (isFirstOperator) {
          const action = {
            kind: 'member.first-operator',
            summary: 'Made the first operator, by a link from the server',
          };
          await addAuditEntry(
            tx,
            { ...action, operatorId: null, playerId: account.id, reason: '', confirmed: true },
            now,
          );
        }
        return { account: accountMessage(account, config), session: await openSession(tx, account.id, userAgent, now) };
      });
    },

    async createOperatorLink() {
      if ((await actingOperators(db)).length > 0) return {};
      return { link: await issueLink(db, { purpose: 'first-operator' }, HOUR_MILLIS, clock()) };
    },

    async createSimulatedPlayerLink(request) {
      const username = validName(request.username);
      return db.transaction(async (tx) => {
        const account =
          (await accountByName(tx, username)) ??
          (await createAccount(tx, { username, passwordHash: null, roles: ['player'], simulated: true }, clock()));
        if (!account.simulated) throw new Refusal('ALREADY_EXISTS', 'NAME_TAKEN', 'A real player has that name.');
        return { link: await issueLink(tx, { purpose: 'sign-in', accountId: account.id }, DAY_MILLIS, clock()) };
      });
    },
  };
}
