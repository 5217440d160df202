import { NewLibrary, Upload } from '@chessdrills/contracts/http';
import { invalid } from '@chessdrills/runtime';
import { BYTES, withRawBodies } from '../raw-bodies';
import { DONE, FAILS, type Api, type Backend, type Door } from '../route';
import { libraryBody } from './bodies';
import { LibraryParams, Ordinal, type ShelfRoutes } from './shelves';

/** Above a part's size, so that the service can say what size it wants. */
const BODY_LIMIT = 1024 * 1024;

export function uploadRoutes(
  api: Api,
  { clients }: Backend,
  { shelf, path, common, caller }: Door & Pick<ShelfRoutes, 'shelf'>,
): void {
  api.post(
    path,
    {
      schema: {
        ...common,
        summary: 'Begin to upload a .pgn, .zip, .gz or .zst file',
        body: NewLibrary,
        response: { 201: Upload, ...FAILS },
      },
    },
    async (request, reply) => {
      const begun = await clients.libraries.createLibrary({ shelf, ...request.body }, await caller(request));
      return reply.status(201).send({ ...libraryBody(begun.library), partBytes: begun.partBytes });
    },
  );

  withRawBodies(api, [BYTES], (scope) => {
    scope.put(
      `${path}/:id/parts/:part`,
      {
        bodyLimit: BODY_LIMIT,
        config: { repeatable: true },
        schema: {
          ...common,
          summary: "Send the file's next part. The last starts the import",
          description: `The body is \`partBytes\` of the file, as ${BYTES}. Parts count from 0. A repeat does nothing.`,
          params: LibraryParams.extend({ part: Ordinal }),
          response: DONE,
        },
        // The body is read only for someone who may add to this library.
        async onRequest(request) {
          await clients.libraries.getLibrary({ shelf, libraryId: request.params.id }, await caller(request));
        },
      },
      async (request, reply) => {
        const { body: data, params } = request;
        if (!(data instanceof Uint8Array)) throw invalid('INVALID_REQUEST', `Send the part as ${BYTES}.`);
        const part = { shelf, libraryId: params.id, part: params.part, data };
        await clients.libraries.uploadPart(part, await caller(request));
        return reply.status(204).send(null);
      },
    );
  });
}
