import { GrpcApi, IssuedKey, KeyParams, NewKey, OwnKeys } from '..';
import { ZIP_FILE, type Routes } from '../route';

export const KEY_ROUTES = {
  'GET /developers': {
    access: 'anyone',
    scope: 'public',
    summary: 'Where the gRPC API is, and what it offers',
    response: GrpcApi,
    reads: [],
  },
  'GET /developers/protos.zip': {
    access: 'anyone',
    scope: 'public',
    summary: "Download the gRPC API's protos",
    file: ZIP_FILE,
    reads: [],
  },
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
