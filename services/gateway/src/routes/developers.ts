import { ClientFile, type GrpcApi, type GrpcReference } from '@chessdrills/contracts/http';
import { packagePath } from '@chessdrills/runtime';
import { readFile } from 'node:fs/promises';
import { buildGrpcReference } from '../public-grpc/reference';
import { asZip } from './downloads';
import type { Handlers } from './handler';

declare module 'fastify' {
  interface FastifyInstance {
    /** Given by whoever opens the gRPC port, which the system may choose. */
    describeGrpcApi: () => GrpcApi;
  }
}

let grpcReference: GrpcReference | undefined;

const sourceOf = (file: ClientFile) => readFile(packagePath('dist', 'cli', 'examples', file), 'utf8');

export const developerHandlers = {
  'GET /developers': ({ request }) => request.server.describeGrpcApi(),

  'GET /developers/protos.zip': async ({ reply }) => {
    const archive = await readFile(packagePath('dist', 'cli', 'protos.zip'));
    return asZip(reply, 'chess-drills-protos.zip').send(archive);
  },

  'GET /developers/grpc': () => (grpcReference ??= buildGrpcReference()),

  'GET /developers/clients': async () => ({
    clients: await Promise.all(ClientFile.options.map(async (file) => ({ file, source: await sourceOf(file) }))),
  }),

  'GET /developers/clients/:file': async ({ reply, params: { file } }) => {
    const source = await sourceOf(file);
    return reply
      .type('text/plain; charset=utf-8')
      .header('content-disposition', `attachment; filename="${file}"`)
      .send(source);
  },
} satisfies Handlers;
