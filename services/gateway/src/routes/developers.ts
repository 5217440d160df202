import type { GrpcApi } from '@chessdrills/contracts/http';
import { packagePath } from '@chessdrills/runtime';
import { readFile } from 'node:fs/promises';
import { asZip } from './downloads';
import type { Handlers } from './handler';

declare module 'fastify' {
  interface FastifyInstance {
    /** Given by whoever opens the gRPC port, which the system may choose. */
    describeGrpcApi: () => GrpcApi;
  }
}

export const developerHandlers = {
  'GET /developers': ({ request }) => request.server.describeGrpcApi(),

  'GET /developers/protos.zip': async ({ reply }) => {
    const archive = await readFile(packagePath('dist', 'cli', 'protos.zip'));
    return asZip(reply, 'chess-drills-protos.zip').send(archive);
  },
} satisfies Handlers;
