import { Credentials, type AppServiceImplementation } from '@chessdrills/contracts/account';
import {
  Refusal,
  signToken,
  TOKEN_LIFETIME_MILLIS,
  uuidFrom,
  type Db,
  type ServiceContext,
} from '@chessdrills/runtime';
import type { KeyObject } from 'node:crypto';
import { KEY_LIMITS } from '../domain/keys';
import { accountById, accountByName, createAccount, lockAccount, nameTaken } from '../records/accounts';
import { addKey, revokeKeys, setFailedSignIns } from '../records/keys';
import { addPendingEvent, commitChange } from '../records/pending-events';
import { hashOf } from '../records/secrets';
import type { KeyRow } from '../schema';
import { matchPassword, newCredentials, validName, wrongCredentials } from './credentials';
import { usableKey } from './exchange-key';
import { beyondRoles } from './refusals';

/** An account has one key for a copy, so its id follows from theirs. */
function keyIdOf(accountId: string, copy: string): string {
  return uuidFrom(hashOf(`${accountId} ${copy}`));
}

export function appRpc(context: ServiceContext, signingKey: KeyObject): AppServiceImplementation {
  const { db, clock } = context;

  async function addAppKey(tx: Db, accountId: string, copy: string) {
    const wanted = { accountId, name: 'Practice app', createdAt: new Date(clock()), expiresAt: null };
    const id = copy ? keyIdOf(accountId, copy) : undefined;
    const { key, secret } = await addKey(tx, { ...wanted, id, scopes: ['app'] });
    if (key.failedSignIns > 0) await setFailedSignIns(tx, key, 0);
    return { secret };
  }

  /** Undefined if the name is taken, as it may be by an earlier try whose reply was lost. */
  async function joinIfFree(credentials: Credentials, address: string, copy: string) {
    if (await accountByName(db, validName(credentials.username))) return undefined;
    const made = await newCredentials(context, credentials, address);
    try {
      return await db.transaction(async (tx) => {
        const { id } = await createAccount(tx, { ...made, roles: ['player'], simulated: false }, clock());
        return addAppKey(tx, id, copy);
      });
    } catch (error) {
      if (error instanceof Refusal && error.reason === 'NAME_TAKEN') return undefined;
      throw error;
    }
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
    async registerApp({ credentials = Credentials.create(), address, join, copy }) {
      const joined = join && (await joinIfFree(credentials, address, copy));
      if (joined) return joined;
      const proven = await matchPassword(context, credentials, address);
      if (!proven) throw join ? nameTaken() : wrongCredentials();
      return commitChange(context, proven.id, async (tx) => {
        const account = await lockAccount(tx, proven.id);
        if (account?.passwordHash !== proven.passwordHash) throw wrongCredentials();
        if (account.suspended) throw beyondRoles(account, 'app');
        return addAppKey(tx, account.id, copy);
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
