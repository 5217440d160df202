import type { LibraryScope } from '@chessdrills/contracts/analysis';
import { present } from '@chessdrills/contracts/present';
import { NOTE_KIND } from '@chessdrills/contracts/spellings';
import type { Call, Handlers } from '../handler';
import { libraryBody, noteBody } from './bodies';

type Update = Call<'PATCH /libraries/:id' | 'PATCH /admin/libraries/:id'>;

export const manageHandlers = (scope: LibraryScope) =>
  ({
    'GET /libraries': async ({ clients, caller }) => {
      const list = await clients.libraries.listLibraries({ scope }, caller);
      const { libraries = null, games = null, ...sizes } = present(list.limits);
      return {
        libraries: list.libraries.map(libraryBody),
        imports: list.imports.map(libraryBody),
        limits: { ...sizes, libraries, games },
      };
    },

    'GET /libraries/:id': async ({ clients, caller, params }) => {
      const { library, ...last } = await clients.libraries.getLibrary({ scope, libraryId: params.id }, caller);
      return { ...libraryBody(library), ...last };
    },

    'PATCH /libraries/:id': async ({ clients, caller, params, body }: Update) => {
      const change = { scope, libraryId: params.id, ...body };
      return libraryBody((await clients.libraries.updateLibrary(change, caller)).library);
    },

    'DELETE /libraries/:id': ({ clients, caller, params, body }) =>
      clients.libraries.deleteLibrary({ scope, libraryId: params.id, ...body }, caller),

    'GET /libraries/:id/notes': async ({ clients, caller, params, query }) => {
      const asked = { ...query, scope, libraryId: params.id, kind: NOTE_KIND.value(query.kind) };
      const page = await clients.libraries.listImportNotes(asked, caller);
      return { notes: page.notes.map(noteBody), nextPageToken: page.nextPageToken || null };
    },
  }) satisfies Handlers;
