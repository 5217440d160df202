import {
  GAMES_A_MINUTE,
  GameSources,
  LibraryParams,
  ListedPositions,
  Ordinal,
  PageQuery,
  PositionToSave,
  RandomGame,
  RandomGameRequest,
  SavedPosition,
} from '..';
import type { Routes } from '../route';

export const BOARD_ROUTES = {
  'POST /board/positions': {
    access: 'session',
    scope: 'none',
    summary: 'Save a position to your private library "My positions"',
    body: PositionToSave,
    response: SavedPosition,
    touches: ['libraries'],
  },
  'GET /libraries/:id/positions': {
    access: 'session',
    scope: 'none',
    summary: 'The positions in a library of yours, such as "My positions"',
    description: 'A position is a game without moves. The oldest comes first.',

    params: LibraryParams,
    query: PageQuery,
    response: ListedPositions,
    reads: ['libraries'],
  },
  'DELETE /libraries/:id/positions/:number': {
    access: 'session',
    scope: 'none',
    summary: 'Remove a position from a library of yours',
    description: 'The others keep their numbers, and removing it again changes nothing.',

    params: LibraryParams.extend({ number: Ordinal }),
    touches: ['libraries'],
  },
  'GET /board/libraries': {
    access: 'anyone',
    scope: 'public',
    summary: 'The libraries that a random game can come from: the published ones, and your own if you are signed in',
    response: GameSources,
    reads: ['libraries'],
  },
  'POST /board/random-game': {
    access: 'anyone',
    scope: 'public',
    summary: 'A random game, as PGN',
    description: `At most ${GAMES_A_MINUTE} a minute from one address, and then 429 \`TOO_MANY_GAMES\`.`,

    body: RandomGameRequest,
    response: RandomGame,
    repeatable: true,
    touches: [],
  },
} satisfies Routes;
