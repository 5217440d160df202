import { GrpcApi, IssuedKey, KeyParams, NewKey, OwnKeys } from '..';
import { ZIP_FILE, type Routes } from '../route';

export const KEY_ROUTES = {
  'GET /developers': {
    tag: 'API keys',
    summary: 'Where the gRPC API is, and what it offers',
    access: 'anyone',
    response: GrpcApi,
    reads: [],
  },
  'GET /developers/protos.zip': {
    tag: 'API keys',
    summary: "Download the gRPC API's protos",
    access: 'anyone',
    file: ZIP_FILE,
    reads: [],
  },
  'GET /keys': { tag: 'API keys', summary: 'Your API keys', access: 'session', response: OwnKeys, reads: ['accounts'] },
  'POST /keys': {
    tag: 'API keys',
    summary: 'Make an API key',
    access: 'session',
    body: NewKey,
    status: 201,
    response: IssuedKey,
    touches: ['accounts'],
  },
  'DELETE /keys/:id': {
    tag: 'API keys',
    summary: 'Revoke an API key',
    access: 'session',
    params: KeyParams,
    touches: ['accounts'],
  },
} satisfies Routes;
