import { GrpcApi } from '@chessdrills/contracts/http';
import { packagePath } from '@chessdrills/runtime';
import { readFile } from 'node:fs/promises';
import { asZip, ZIP_FILE } from './downloads';
import { FAILS, type Api } from './route';

declare module 'fastify' {
  interface FastifyInstance {
    /** Given by whoever opens the gRPC port, which the system may choose. */
    describeGrpcApi: () => GrpcApi;
  }
}

export function developerRoutes(api: Api): void {
  const tags = ['API keys'];

  api.get(
    '/developers',
    { schema: { tags, summary: 'Where the gRPC API is, and what it offers', response: { 200: GrpcApi, ...FAILS } } },
    () => api.describeGrpcApi(),
  );

  api.get(
    '/developers/protos.zip',
    {
      schema: {
        tags,
        summary: "Download the gRPC API's protos",
        response: ZIP_FILE,
      },
    },
    async (_request, reply) => {
      const archive = await readFile(packagePath('dist', 'cli', 'protos.zip'));
      return asZip(reply, 'chess-drills-protos.zip').send(archive);
    },
  );
}
