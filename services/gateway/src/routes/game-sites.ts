import { Color, LICHESS_GAMES_A_MINUTE } from '@chessdrills/contracts/http';
import { rateLimiter } from '@chessdrills/runtime';
import type { Handlers } from './handler';
import { sourceBody } from './my-games/bodies';

/** Each is longer than analysis waits for the other site. */
export const WHILE_FINDING_NAME = { deadlineMillis: 12_000 };
const WHILE_ASKING_LICHESS = { deadlineMillis: 50_000 };

export function gameSiteHandlers() {
  const tooMany = `You can open ${LICHESS_GAMES_A_MINUTE} lichess games a minute.`;
  const countGame = rateLimiter(LICHESS_GAMES_A_MINUTE, 'a minute', 'TOO_MANY_GAMES', tooMany);
  return {
    'POST /games/sources': async ({ clients, caller, body }) =>
      sourceBody(await clients.gameSites.addName(body, { ...caller, ...WHILE_FINDING_NAME })),

    'POST /games/sources/:id/fetch': async ({ clients, caller, params }) =>
      sourceBody(await clients.gameSites.fetchNewGames({ sourceId: params.id }, caller)),

    'POST /lichess/game': async ({ clients, body, request }) => {
      await countGame(request.ip);
      const game = await clients.gameSites.getLichessGame(body, WHILE_ASKING_LICHESS);
      return { ...game, orientation: Color.optional().parse(game.orientation) };
    },

    'POST /lichess/study': ({ clients, caller, body }) =>
      clients.gameSites.getLichessStudy(body, { ...caller, ...WHILE_ASKING_LICHESS }),
  } satisfies Handlers;
}
