import { ClientParams, ExampleClients, GrpcApi, GrpcReference } from '..';
import { ZIP_FILE, type Routes } from '../route';

export const DEVELOPER_ROUTES = {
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
  'GET /developers/grpc': {
    access: 'anyone',
    scope: 'public',
    summary: "The gRPC API's services, messages and enums, with their comments",
    response: GrpcReference,
    reads: [],
  },
  'GET /developers/clients': {
    access: 'anyone',
    scope: 'public',
    summary: 'The source of the example drill clients',
    response: ExampleClients,
    reads: [],
  },
  'GET /developers/clients/:file': {
    access: 'anyone',
    scope: 'public',
    summary: 'Download an example drill client',
    params: ClientParams,
    file: { description: 'Source code in UTF-8', types: ['text/plain'] },
    reads: [],
  },
} satisfies Routes;
