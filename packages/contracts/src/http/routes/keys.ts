import { IssuedKey, KeyParams, NewKey, OwnKeys } from '..';
import type { Routes } from '../route';

export const KEY_ROUTES = {
  'GET /keys': { access: 'session', scope: 'none', summary: 'Your API keys', response: OwnKeys, reads: ['accounts'] },
  'POST /keys': {
    access: 'session',
    scope: 'none',
    summary: 'Make an API key',
    body: NewKey,
    status: 201,
    response: IssuedKey,
    touches: ['accounts'],
  },
  'DELETE /keys/:id': {
    access: 'session',
    scope: 'none',
    summary: 'Revoke an API key',
    params: KeyParams,
    touches: ['accounts'],
  },
} satisfies Routes;
