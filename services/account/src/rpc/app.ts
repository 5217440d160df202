import { Credentials, type AppServiceImplementation } from '@chessdrills/contracts/account';
import { Refusal, signToken, TOKEN_LIFETIME_MILLIS, type Db, type ServiceContext } from '@chessdrills/runtime';
import type { KeyObject } from 'node:crypto';
import { KEY_LIMITS } from '../domain/keys';
import { accountById, createAccount, lockAccount } from '../records/accounts';
import { addKey, revokeKeys, setFailedSignIns } from '../records/keys';
import { addPendingEvent, commitChange } from '../records/pending-events';
import type { KeyRow } from '../schema';
import { byPassword, matchPassword, newCredentials, wrongCredentials } from './credentials';
import { usableKey } from './exchange-key';
import { beyondRoles } from './refusals';

export function appRpc(context: ServiceContext, signingKey: KeyObject): AppServiceImplementation {
  const { db, clock } = context;

  async function addAppKey(tx: Db, accountId: string) {
    const key = { accountId, name: 'Practice app', createdAt: new Date(clock()), expiresAt: null };
    return { secret: (await addKey(tx, { ...key, scopes: ['app'] })).secret };
  }

  /** The refusal is returned, as throwing it would undo the count. */
  async function countFailure(tx: Db, key: KeyRow): Promise<Refusal> {
    const left = KEY_LIMITS.failedSignIns - (key.failedSignIns + 1);
    if (left > 0) {
      await setFailedSignIns(tx, key, key.failedSignIns + 1);
      const message = `That is not your password. ${left === 1 ? 'One try is' : `${left} tries are`} left.`;
      return new Refusal('UNAUTHENTICATED', 'WRONG_PASSWORD', message);
    }
    const count = await revokeKeys(tx, key.accountId, key.id);
    await addPendingEvent(tx, key.accountId, { type: 'KeysRevoked', data: { count, by: 'failed-sign-ins' } }, clock());
    return new Refusal('UNAUTHENTICATED', 'KEY_REVOKED', 'That was the third wrong password, so the key is revoked.');
  }

  return {
    async registerApp({ credentials = Credentials.create(), address, join }) {
      if (join) {
        const made = await newCredentials(context, credentials, address);
        return db.transaction(async (tx) => {
          const { id } = await createAccount(tx, { ...made, roles: ['player'], simulated: false }, clock());
          return addAppKey(tx, id);
        });
      }
      const proven = await byPassword(context, credentials, address);
      return commitChange(context, proven.id, async (tx) => {
        const account = await lockAccount(tx, proven.id);
        if (account?.passwordHash !== proven.passwordHash) throw wrongCredentials();
        if (account.suspended) throw beyondRoles(account, 'app');
        return addAppKey(tx, account.id);
      });
    },

    async signInApp({ secret, password, address }) {
      const { accountId: id } = (await usableKey(db, secret, 'app', clock())).key;
      const username = (await accountById(db, id))?.username ?? '';
      // It is slow, so it comes before the lock, under which the key is read again.
      const proven = await matchPassword(context, { username, password }, address);
      const outcome = await commitChange(context, id, async (tx) => {
        const account = await lockAccount(tx, id);
        const { key, roles } = await usableKey(tx, secret, 'app', clock());
        if (proven?.id !== id || proven.passwordHash !== account?.passwordHash) return countFailure(tx, key);
        await setFailedSignIns(tx, key, 0);
        return roles;
      });
      if (outcome instanceof Refusal) throw outcome;
      const token = await signToken({ id, roles: outcome, scopes: ['upload'] }, signingKey);
      return { token, lifetimeMillis: TOKEN_LIFETIME_MILLIS };
    },
  };
}
