import type { KeyServiceImplementation } from '@chessdrills/contracts/account';
import { SCOPE } from '@chessdrills/contracts/spellings';
import { Refusal, signToken, type ServiceContext } from '@chessdrills/runtime';
import type { KeyObject } from 'node:crypto';
import { hasExpired, rolesWithin } from '../domain/keys';
import { rolesInForce } from '../domain/roles';
import { findKey, noteUse } from '../records/keys';
import { beyondRoles } from './refusals';

export function exchangeKeyRpc(
  { db, clock }: ServiceContext,
  signingKey: KeyObject,
): Pick<KeyServiceImplementation, 'exchangeKey'> {
  return {
    async exchangeKey(request) {
      const found = await findKey(db, request.secret);
      if (!found) throw new Refusal('UNAUTHENTICATED', 'KEY_INVALID', 'That API key is unknown, or has been revoked.');
      const { key, owner } = found;
      if (hasExpired(key, clock())) throw new Refusal('UNAUTHENTICATED', 'KEY_EXPIRED', 'That API key has expired.');
      const scope = SCOPE.word(request.scope);
      if (!key.scopes.includes(scope)) {
        throw new Refusal('PERMISSION_DENIED', 'SCOPE_MISSING', `This needs a key with the scope "${scope}".`);
      }
      const roles = rolesWithin(scope, rolesInForce(owner));
      if (roles.length === 0) throw beyondRoles(owner, scope);
      await noteUse(db, key, clock());
      const token = await signToken({ id: owner.id, roles, scopes: [scope] }, signingKey);
      return { token, keyId: key.id };
    },
  };
}
