import { OwnGameSource, IdParams, NewGameSource } from '..';
import { withRefusals } from '../describe';
import type { Routes } from '../route';

export const GAME_SOURCE_ROUTES = {
  'POST /games/sources': {
    access: 'session',
    scope: 'imports',
    summary: 'Add your name on lichess or chess.com. Its games are then fetched and reviewed',
    description: withRefusals(
      "For a name that you have already, it fetches the new games. It waits up to 3 seconds for the site to confirm a new name. Any later failure shows as the source's `problem`.",
      { 404: ['UNKNOWN_NAME', 'ACCOUNT_CLOSED'] },
    ),
    body: NewGameSource,
    response: OwnGameSource,
    touches: ['games'],
  },
  'POST /games/sources/:id/fetch': {
    access: 'session',
    scope: 'imports',
    summary: "Fetch a name's new games",
    params: IdParams,
    response: OwnGameSource,
    repeatable: true,
    touches: ['games'],
  },
} satisfies Routes;
