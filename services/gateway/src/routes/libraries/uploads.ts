import type { Shelf as Owner } from '@chessdrills/contracts/analysis';
import { IdParams } from '@chessdrills/contracts/http';
import { BYTES } from '@chessdrills/contracts/http/route';
import { invalid } from '@chessdrills/runtime';
import type { Handlers } from '../handler';
import { libraryBody } from './bodies';

export const uploadHandlers = (owner: Owner) =>
  ({
    'POST /libraries': async ({ clients, caller, body }) => {
      const begun = await clients.libraries.createLibrary({ shelf: owner, ...body }, caller);
      return { ...libraryBody(begun.library), partBytes: begun.partBytes };
    },

    'PUT /libraries/:id/parts/:part': {
      // The body is read only for someone who may add to this library.
      beforeBody: ({ clients, caller, request }) =>
        clients.libraries.getLibrary({ shelf: owner, libraryId: IdParams.parse(request.params).id }, caller),
      async handle({ clients, caller, params, body: data }) {
        if (!data) throw invalid('INVALID_REQUEST', `Send the part as ${BYTES}.`);
        await clients.libraries.uploadPart({ shelf: owner, libraryId: params.id, part: params.part, data }, caller);
      },
    },
  }) satisfies Handlers;
