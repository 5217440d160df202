import type { LibraryScope } from '@chessdrills/contracts/analysis';
import { IdParams } from '@chessdrills/contracts/http';
import { BYTES } from '@chessdrills/contracts/http/route';
import { invalid } from '@chessdrills/runtime';
import type { Handlers } from '../handler';
import { libraryBody } from './bodies';

export const uploadHandlers = (scope: LibraryScope) =>
  ({
    'POST /libraries': async ({ clients, caller, body }) => {
      const begun = await clients.libraries.createLibrary({ scope, ...body }, caller);
      return { ...libraryBody(begun.library), partBytes: begun.partBytes };
    },

    'PUT /libraries/:id/parts/:part': {
      // The body is read only for someone who may add to this library.
      beforeBody: ({ clients, caller, request }) =>
        clients.libraries.getLibrary({ scope, libraryId: IdParams.parse(request.params).id }, caller),
      async handle({ clients, caller, params, body: data }) {
        if (!data) throw invalid('INVALID_REQUEST', `Send the part as ${BYTES}.`);
        await clients.libraries.uploadPart({ scope, libraryId: params.id, part: params.part, data }, caller);
      },
    },
  }) satisfies Handlers;
