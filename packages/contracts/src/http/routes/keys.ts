import { GrpcApi, IssuedKey, KeyParams, NewKey, OwnKeys } from '..';
import { ZIP_FILE, type Routes } from '../route';

const anyone = { tag: 'API keys', access: 'anyone' } as const;
const signedIn = { tag: 'API keys', access: 'session' } as const;

export const KEY_ROUTES = {
  'GET /developers': { ...anyone, summary: 'Where the gRPC API is, and what it offers', response: GrpcApi, reads: [] },
  'GET /developers/protos.zip': { ...anyone, summary: "Download the gRPC API's protos", file: ZIP_FILE, reads: [] },
  'GET /keys': { ...signedIn, summary: 'Your API keys', response: OwnKeys, reads: ['accounts'] },
  'POST /keys': {
    ...signedIn,
    summary: 'Make an API key',
    body: NewKey,
    status: 201,
    response: IssuedKey,
    touches: ['accounts'],
  },
  'DELETE /keys/:id': { ...signedIn, summary: 'Revoke an API key', params: KeyParams, touches: ['accounts'] },
} satisfies Routes;
