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
    tag: 'Board',
    summary: 'Save a position to your private library "My positions"',
    access: 'session',
    body: PositionToSave,
    response: SavedPosition,
    touches: ['libraries'],
  },
  'GET /libraries/:id/positions': {
    tag: 'Board',
    summary: 'The positions in a library of yours, such as "My positions"',
    description: 'A position is a game without moves. The oldest comes first.',
    access: 'session',
    params: LibraryParams,
    query: PageQuery,
    response: ListedPositions,
    reads: ['libraries'],
  },
  'DELETE /libraries/:id/positions/:number': {
    tag: 'Board',
    summary: 'Remove a position from a library of yours',
    description: 'The others keep their numbers, and removing it again changes nothing.',
    access: 'session',
    params: LibraryParams.extend({ number: Ordinal }),
    touches: ['libraries'],
  },
  'GET /board/libraries': {
    tag: 'Board',
    summary: 'The libraries that a random game can come from: the published ones, and your own if you are signed in',
    access: 'anyone',
    response: GameSources,
    reads: ['libraries'],
  },
  'POST /board/random-game': {
    tag: 'Board',
    summary: 'A random game, as PGN',
    description: `At most ${GAMES_A_MINUTE} a minute from one address.`,
    access: 'anyone',
    body: RandomGameRequest,
    response: RandomGame,
    repeatable: true,
    touches: [],
  },
} satisfies Routes;
