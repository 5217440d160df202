import {
  GameSources,
  ListedPositions,
  PageQuery,
  PositionToSave,
  RandomGame,
  RandomGameRequest,
  SavedPosition,
} from '@chessdrills/contracts/http';
import { tooFast } from '@chessdrills/runtime';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { LibraryParams, Ordinal } from './libraries/shelves';
import { DONE, FAILS, SIGNED_IN, type Api, type Backend } from './route';

/** Or drawing games until a question's turned up would be a way to look it up. */
const GAMES_A_MINUTE = 30;

export function boardRoutes(api: Api, { clients, sessions }: Backend): void {
  const tags = ['Board'];
  const draws = new RateLimiterMemory({ points: GAMES_A_MINUTE, duration: 60 });

  api.post(
    '/board/positions',
    {
      schema: {
        tags,
        security: SIGNED_IN,
        summary: 'Save a position to your private library "My positions"',
        body: PositionToSave,
        response: { 200: SavedPosition, ...FAILS },
      },
    },
    async (request) => clients.savedPositions.savePosition(request.body, await sessions.required(request)),
  );

  api.get(
    '/libraries/:id/positions',
    {
      schema: {
        tags,
        security: SIGNED_IN,
        summary: 'The positions in a library of yours, such as "My positions"',
        description: 'A position is a game without moves. The oldest comes first.',
        params: LibraryParams,
        querystring: PageQuery,
        response: { 200: ListedPositions, ...FAILS },
      },
    },
    async (request) => {
      const page = await clients.savedPositions.listPositions(
        { ...request.query, libraryId: request.params.id },
        await sessions.required(request),
      );
      return { ...page, nextPageToken: page.nextPageToken || null };
    },
  );

  api.delete(
    '/libraries/:id/positions/:number',
    {
      schema: {
        tags,
        security: SIGNED_IN,
        summary: 'Remove a position from a library of yours',
        description: 'The others keep their numbers, and removing it again changes nothing.',
        params: LibraryParams.extend({ number: Ordinal }),
        response: DONE,
      },
    },
    async (request, reply) => {
      const { id: libraryId, number } = request.params;
      await clients.savedPositions.removePosition({ libraryId, number }, await sessions.required(request));
      return reply.status(204).send(null);
    },
  );

  api.get(
    '/board/libraries',
    {
      schema: {
        tags,
        summary:
          'The libraries that a random game can come from: the published ones, and your own if you are signed in',
        response: { 200: GameSources, ...FAILS },
      },
    },
    async (request) => clients.savedPositions.listGameSources({}, await sessions.optional(request)),
  );

  api.post(
    '/board/random-game',
    {
      config: { repeatable: true },
      schema: {
        tags,
        summary: 'A random game, as PGN',
        description: `At most ${GAMES_A_MINUTE} a minute from one address.`,
        body: RandomGameRequest,
        response: { 200: RandomGame, ...FAILS },
      },
    },
    async (request) => {
      await draws.consume(request.ip).catch(({ msBeforeNext }: RateLimiterRes) => {
        throw tooFast('TOO_MANY_GAMES', `You can have ${GAMES_A_MINUTE} random games a minute.`, msBeforeNext);
      });
      return clients.savedPositions.drawGame(request.body, await sessions.optional(request));
    },
  );
}
