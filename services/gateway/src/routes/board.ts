import { GAMES_A_MINUTE } from '@chessdrills/contracts/http';
import { rateLimiter } from '@chessdrills/runtime';
import type { Handlers } from './handler';

export function boardHandlers() {
  const tooMany = `You can have ${GAMES_A_MINUTE} random games a minute.`;
  const countDraw = rateLimiter(GAMES_A_MINUTE, 'a minute', 'TOO_MANY_GAMES', tooMany);
  return {
    'POST /board/positions': ({ clients, caller, body }) => clients.savedPositions.savePosition(body, caller),

    'GET /libraries/:id/positions': async ({ clients, caller, params, query }) => {
      const page = await clients.savedPositions.listPositions({ ...query, libraryId: params.id }, caller);
      return { ...page, nextPageToken: page.nextPageToken || null };
    },

    'DELETE /libraries/:id/positions/:number': ({ clients, caller, params }) =>
      clients.savedPositions.removePosition({ libraryId: params.id, number: params.number }, caller),

    'GET /board/libraries': async ({ clients, sessions, request }) =>
      clients.savedPositions.listGameSources({}, await sessions.optional(request)),

    'POST /board/random-game': async ({ clients, sessions, body, request }) => {
      await countDraw(request.ip);
      return clients.savedPositions.drawGame(body, await sessions.optional(request));
    },
  } satisfies Handlers;
}
