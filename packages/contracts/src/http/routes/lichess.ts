import { LICHESS_GAMES_A_MINUTE, LichessAddress, LichessGame, LichessStudy } from '..';
import type { Routes } from '../route';

export const LICHESS_ROUTES = {
  'POST /lichess/game': {
    access: 'anyone',
    scope: 'none',
    summary: 'The game at a lichess address, as PGN. Nothing is stored',
    description: `At most ${LICHESS_GAMES_A_MINUTE} a minute from one address, and then 429 \`TOO_MANY_GAMES\`.`,
    body: LichessAddress,
    response: LichessGame,
    repeatable: true,
    touches: [],
  },
  'POST /lichess/study': {
    access: 'session',
    scope: 'none',
    summary: 'The public study or chapter at a lichess address, as PGN. Nothing is stored',
    description: 'To make a repertoire of it, send the PGN to `POST /openings/uploads`.',
    body: LichessAddress,
    response: LichessStudy,
    repeatable: true,
    touches: [],
  },
} satisfies Routes;
