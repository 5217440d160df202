import { OwnGameSource, IdParams, NewGameSource } from '..';
import type { Routes } from '../route';

export const GAME_SOURCE_ROUTES = {
  'POST /games/sources': {
    access: 'session',
    scope: 'imports',
    summary: 'Add your name on lichess or chess.com. Its games are then fetched and reviewed',
    description: 'For a name that you have already, it fetches the new games.',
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
