import type { Key } from '@chessdrills/contracts/account';
import type { ApiKey } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { SCOPE } from '@chessdrills/contracts/spellings';
import { sessionOf } from '../sessions';
import type { Handlers } from './handler';

function keyBody({ scopes, createTime, lastUseTime, expireTime, ...key }: Key): ApiKey {
  return {
    ...key,
    scopes: scopes.map(SCOPE.word),
    createdAt: present(createTime).toISOString(),
    lastUsedAt: lastUseTime?.toISOString() ?? null,
    expiresAt: expireTime?.toISOString() ?? null,
  };
}

export const keyHandlers = {
  'GET /keys': async ({ clients, caller }) => {
    const { keys, allowedScopes, mostKeys } = await clients.keys.listKeys({}, caller);
    return { keys: keys.map(keyBody), allowedScopes: allowedScopes.map(SCOPE.word), mostKeys };
  },

  'POST /keys': async ({ clients, caller, body, request }) => {
    const wanted = { ...body, scopes: body.scopes.map(SCOPE.value), session: sessionOf(request) };
    const { key, secret } = await clients.keys.createKey(wanted, caller);
    return { key: keyBody(present(key)), secret };
  },

  'DELETE /keys/:id': ({ clients, caller, params }) => clients.keys.revokeKey({ keyId: params.id }, caller),
} satisfies Handlers;
