import type { LibraryScope } from '@chessdrills/contracts/analysis';
import { present } from '@chessdrills/contracts/present';
import { Readable } from 'node:stream';
import { asPgn } from '../downloads';
import type { Handlers } from '../handler';
import { pagesOf } from '../pages';

export const gameHandlers = (scope: LibraryScope) =>
  ({
    'GET /libraries/:id/games': async ({ clients, caller, params, query }) => {
      const search = { ...query, scope, libraryId: params.id };
      const { games, nextPageToken } = await clients.libraries.searchGames(search, caller);
      return {
        games: games.map((game) => ({ ...game, year: game.year ?? null })),
        nextPageToken: nextPageToken || null,
      };
    },

    'GET /libraries/:id/games/:number': async ({ clients, caller, params }) => {
      const named = { scope, libraryId: params.id, number: params.number };
      const { game, ...opening } = await clients.libraries.getLibraryGame(named, caller);
      return { ...present(game), ...opening };
    },

    'GET /libraries/:id/export': async ({ clients, sessions, caller, params, request, reply }) => {
      const named = { scope, libraryId: params.id };
      // A download can outlast a token, so each page gets its own.
      const read = async (pageToken: string) =>
        clients.libraries.exportLibrary({ ...named, pageToken }, await sessions.required(request));
      const { library } = await clients.libraries.getLibrary(named, caller);
      const pages = await pagesOf(read, (page) => page.pgn);
      return asPgn(reply, present(library).name, 'library').send(Readable.from(pages, { objectMode: false }));
    },
  }) satisfies Handlers;
