import type { KeyServiceImplementation } from '@chessdrills/contracts/account';
import { SCOPE } from '@chessdrills/contracts/spellings';
import { invalid, Refusal, signToken, type Db, type ServiceContext } from '@chessdrills/runtime';
import type { KeyObject } from 'node:crypto';
import { hasExpired, rolesWithin, type Scope } from '../domain/keys';
import { rolesInForce } from '../domain/roles';
import { findKey, noteUse } from '../records/keys';
import { beyondRoles } from './refusals';

/** A key that may be used for the scope now, and the roles that it acts in. */
export async function usableKey(db: Db, secret: string, scope: Scope, now: number) {
  const found = await findKey(db, secret);
  if (!found) throw new Refusal('UNAUTHENTICATED', 'KEY_INVALID', 'That key is unknown, or has been revoked.');
  const { key, owner } = found;
  if (hasExpired(key, now)) throw new Refusal('UNAUTHENTICATED', 'KEY_EXPIRED', 'That key has expired.');
  if (!key.scopes.includes(scope)) {
    throw new Refusal('PERMISSION_DENIED', 'SCOPE_MISSING', `This needs a key with the scope "${scope}".`);
  }
  const roles = rolesWithin(scope, rolesInForce(owner));
  if (roles.length === 0) throw beyondRoles(owner, scope);
  return { key, roles };
}

export function exchangeKeyRpc(
  { db, clock }: ServiceContext,
  signingKey: KeyObject,
): Pick<KeyServiceImplementation, 'exchangeKey'> {
  return {
    async exchangeKey(request) {
      const scope = SCOPE.find(request.scope);
      if (!scope) throw invalid('INVALID_SCOPE', 'Say what the key is being used for.');
      const { key, roles } = await usableKey(db, request.secret, scope, clock());
      await noteUse(db, key, clock());
      const token = await signToken({ id: key.accountId, roles, scopes: [scope] }, signingKey);
      return { token, keyId: key.id, playerId: key.accountId };
    },
  };
}
