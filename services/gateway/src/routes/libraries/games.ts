import { GameHeadings, GameSearch, LibraryGame } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { Readable } from 'node:stream';
import { asPgn, DOWNLOAD, PGN_FILE } from '../downloads';
import { FAILS, type Api, type Backend } from '../route';
import { LibraryParams as params, Ordinal, type ShelfRoutes } from './shelves';

export function gameRoutes(api: Api, { clients, sessions }: Backend, { shelf, path, common }: ShelfRoutes): void {
  api.get(
    `${path}/:id/games`,
    {
      schema: {
        ...common,
        summary: "Search a library's games",
        description: 'A long search may return a short or empty page, with a token to go on from.',
        params,
        querystring: GameSearch,
        response: { 200: GameHeadings, ...FAILS },
      },
    },
    async (request) => {
      const { games, nextPageToken } = await clients.libraries.searchGames(
        { ...request.query, shelf, libraryId: request.params.id },
        await sessions.required(request),
      );
      return {
        games: games.map((game) => ({ ...game, year: game.year ?? null })),
        nextPageToken: nextPageToken || null,
      };
    },
  );

  api.get(
    `${path}/:id/games/:number`,
    {
      schema: {
        ...common,
        summary: 'One game',
        params: params.extend({ number: Ordinal }),
        response: { 200: LibraryGame, ...FAILS },
      },
    },
    async (request) => {
      const named = { shelf, libraryId: request.params.id, number: request.params.number };
      const { game, ...opening } = await clients.libraries.getLibraryGame(named, await sessions.required(request));
      return { ...present(game), ...opening };
    },
  );

  api.get(
    `${path}/:id/export`,
    {
      ...DOWNLOAD,
      schema: {
        ...common,
        summary: 'The whole library as PGN',
        params,
        response: PGN_FILE,
      },
    },
    async (request, reply) => {
      const named = { shelf, libraryId: request.params.id };
      // A download can outlast a token, so each page gets its own.
      const read = async (pageToken: string) =>
        clients.libraries.exportLibrary({ ...named, pageToken }, await sessions.required(request));
      const { library } = await clients.libraries.getLibrary(named, await sessions.required(request));
      // Before the headers, so that a refusal is still a problem document.
      let page = await read('');
      async function* pages() {
        yield page.pgn;
        while (page.nextPageToken) yield (page = await read(page.nextPageToken)).pgn;
      }
      return asPgn(reply, present(library).name, 'library').send(Readable.from(pages(), { objectMode: false }));
    },
  );
}
