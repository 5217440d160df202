import type { CreateKeyRequest, Key, KeyServiceImplementation } from '@chessdrills/contracts/account';
import { SCOPE } from '@chessdrills/contracts/spellings';
import {
  asPlayer,
  DAY_MILLIS,
  invalid,
  notSignedIn,
  Refusal,
  signedIn,
  type Called,
  type Caller,
  type ServiceContext,
} from '@chessdrills/runtime';
import { normaliseName } from '../domain/credentials';
import { allowedScopes, hasExpired, KEY_LIMITS, SCOPES } from '../domain/keys';
import { rolesInForce } from '../domain/roles';
import { accountById, lockAccount } from '../records/accounts';
import { addKey, keysOf, revokeKeys } from '../records/keys';
import { addPendingEvent, commitChange } from '../records/pending-events';
import { useSession } from '../records/sessions';
import type { KeyRow } from '../schema';
import { beyondRoles } from './refusals';

function keyMessage(key: KeyRow, now: number): Key {
  return {
    id: key.id,
    name: key.name,
    ending: key.ending,
    scopes: key.scopes.map(SCOPE.value),
    createTime: key.createdAt,
    lastUseTime: key.lastUsedAt ?? undefined,
    expireTime: key.expiresAt ?? undefined,
    expired: hasExpired(key, now),
  };
}

function inPerson(caller: Caller): Caller {
  if (!caller.scopes) return caller;
  throw new Refusal('PERMISSION_DENIED', 'SCOPE_MISSING', 'Keys are managed in the app, not with a key.');
}

function validKey({ lifetimeDays, ...request }: CreateKeyRequest, now: number) {
  const name = normaliseName(request.name);
  if (!name || [...name].length > KEY_LIMITS.nameLength || /[\p{Cc}\p{Cs}]/u.test(name)) {
    throw invalid('INVALID_NAME', `A key's name needs 1 to ${KEY_LIMITS.nameLength} ordinary characters.`);
  }
  if (request.scopes.length === 0 || !request.scopes.every(SCOPE.find)) {
    throw invalid('INVALID_SCOPE', 'Choose at least one thing that the key may do.');
  }
  // Other local files can read what the app stores.
  if (request.scopes.includes('SCOPE_APP') && new Set(request.scopes).size > 1) {
    throw invalid('INVALID_SCOPE', 'A key for the practice app can have no other scope.');
  }
  if (lifetimeDays === 0 || (lifetimeDays ?? 0) > KEY_LIMITS.lifetimeDays) {
    throw invalid('INVALID_LIFETIME', `A key lasts 1 to ${KEY_LIMITS.lifetimeDays} days, or until it is revoked.`);
  }
  return {
    name,
    scopes: SCOPES.filter((scope) => request.scopes.includes(SCOPE.value(scope))),
    createdAt: new Date(now),
    expiresAt: lifetimeDays ? new Date(now + lifetimeDays * DAY_MILLIS) : null,
  };
}

export function keysRpc(context: ServiceContext): Omit<KeyServiceImplementation<Called>, 'exchangeKey'> {
  const { db, clock } = context;
  return {
    async createKey(request, call) {
      const { id } = inPerson(asPlayer(call));
      const wanted = validKey(request, clock());
      return commitChange(context, id, async (tx) => {
        const account = await lockAccount(tx, id);
        // A token outlives its session by up to a minute, and must not make a key that outlives a password reset.
        if (!account || (await useSession(tx, request.session, clock()))?.id !== id) throw notSignedIn();
        const barred = wanted.scopes.find((scope) => !allowedScopes(rolesInForce(account)).includes(scope));
        if (barred) throw beyondRoles(account, barred);
        const { key, secret } = await addKey(tx, { ...wanted, id: call.changeId, accountId: id });
        return { key: keyMessage(key, clock()), secret };
      });
    },

    async listKeys(_request, call) {
      const account = await accountById(db, inPerson(signedIn(call)).id);
      if (!account) throw notSignedIn();
      return {
        keys: (await keysOf(db, account.id)).map((key) => keyMessage(key, clock())),
        allowedScopes: allowedScopes(rolesInForce(account)).map(SCOPE.value),
        mostKeys: KEY_LIMITS.keys,
      };
    },

    async revokeKey({ keyId }, call) {
      const { id } = inPerson(signedIn(call));
      await commitChange(context, id, async (tx) => {
        if (!(await lockAccount(tx, id))) throw notSignedIn();
        const count = await revokeKeys(tx, id, keyId);
        if (count === 0) throw new Refusal('NOT_FOUND', 'KEY_NOT_FOUND', 'That key has already been revoked.');
        await addPendingEvent(tx, id, { type: 'KeysRevoked', data: { count } }, clock());
      });
      return {};
    },
  };
}
