import type { Key } from '@chessdrills/contracts/account';
import { IssuedKey, KeyParams, NewKey, OwnKeys, type ApiKey } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { SCOPE } from '@chessdrills/contracts/spellings';
import { sessionOf } from '../sessions';
import { DONE, FAILS, SIGNED_IN, type Api, type Backend } from './route';

function keyBody({ scopes, createTime, lastUseTime, expireTime, ...key }: Key): ApiKey {
  return {
    ...key,
    scopes: scopes.map(SCOPE.word),
    createdAt: present(createTime).toISOString(),
    lastUsedAt: lastUseTime?.toISOString() ?? null,
    expiresAt: expireTime?.toISOString() ?? null,
  };
}

export function keyRoutes(api: Api, { clients, sessions }: Backend): void {
  const common = { tags: ['API keys'], security: SIGNED_IN };

  api.get(
    '/keys',
    { schema: { ...common, summary: 'Your API keys', response: { 200: OwnKeys, ...FAILS } } },
    async (request) => {
      const { keys, allowedScopes, mostKeys } = await clients.keys.listKeys({}, await sessions.required(request));
      return { keys: keys.map(keyBody), allowedScopes: allowedScopes.map(SCOPE.word), mostKeys };
    },
  );

  api.post(
    '/keys',
    { schema: { ...common, summary: 'Make an API key', body: NewKey, response: { 201: IssuedKey, ...FAILS } } },
    async (request, reply) => {
      const wanted = { ...request.body, scopes: request.body.scopes.map(SCOPE.value), session: sessionOf(request) };
      const { key, secret } = await clients.keys.createKey(wanted, await sessions.required(request));
      return reply.status(201).send({ key: keyBody(present(key)), secret });
    },
  );

  api.delete(
    '/keys/:id',
    { schema: { ...common, summary: 'Revoke an API key', params: KeyParams, response: DONE } },
    async (request, reply) => {
      await clients.keys.revokeKey({ keyId: request.params.id }, await sessions.required(request));
      return reply.status(204).send(null);
    },
  );
}
