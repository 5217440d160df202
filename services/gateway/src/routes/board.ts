import { GAMES_A_MINUTE } from '@chessdrills/contracts/http';
import { tooFast } from '@chessdrills/runtime';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Handlers } from './handler';

export function boardHandlers() {
  const draws = new RateLimiterMemory({ points: GAMES_A_MINUTE, duration: 60 });
  return {
    'POST /board/positions': ({ clients, caller, body }) => clients.savedPositions.savePosition(body, caller),

    'GET /libraries/:id/positions': async ({ clients, caller, params, query }) => {
      const page = await clients.savedPositions.listPositions({ ...query, libraryId: params.id }, caller);
      return { ...page, nextPageToken: page.nextPageToken || null };
    },

    'DELETE /libraries/:id/positions/:number': async ({ clients, caller, params }) => {
      const { id: libraryId, number } = params;
      await clients.savedPositions.removePosition({ libraryId, number }, caller);
    },

    'GET /board/libraries': async ({ clients, sessions, request }) =>
      clients.savedPositions.listGameSources({}, await sessions.optional(request)),

    'POST /board/random-game': async ({ clients, sessions, body, request }) => {
      await draws.consume(request.ip).catch(({ msBeforeNext }: RateLimiterRes) => {
        throw tooFast('TOO_MANY_GAMES', `You can have ${GAMES_A_MINUTE} random games a minute.`, msBeforeNext);
      });
      return clients.savedPositions.drawGame(body, await sessions.optional(request));
    },
  } satisfies Handlers;
}
