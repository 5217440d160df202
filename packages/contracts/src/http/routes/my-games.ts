import {
  GamesFileQuery,
  GamesReport,
  GamesUpload,
  GamesUploadQuery,
  IdParams,
  MOST_GAMES_BYTES,
  OwnGameReview,
  OwnGames,
  OwnGameSources,
  OwnMistakes,
  OwnMistakesQuery,
  PageQuery,
  PlayersInFile,
} from '..';
import { BYTES, PGN_FILE, PGN_TYPE, type Routes } from '../route';

const file = {
  access: 'session',
  description: `The body is a .pgn, .zip, .gz or .zst file, as ${BYTES} or ${PGN_TYPE}.`,
  bytes: [BYTES, PGN_TYPE],
  bodyLimit: MOST_GAMES_BYTES,
} as const;

export const MY_GAMES_ROUTES = {
  'GET /games/sources': {
    access: 'session',
    summary: 'Where your games come from',
    response: OwnGameSources,
    reads: ['games'],
  },
  'DELETE /games/sources/:id': {
    access: 'session',
    summary: 'Remove a source, with its games, their reviews and their cards',
    params: IdParams,
    touches: ['games'],
  },
  'POST /games/uploads/players': {
    ...file,
    summary: 'The most frequent names in a file. Nothing is stored',
    query: GamesFileQuery,
    response: PlayersInFile,
    repeatable: true,
    touches: [],
  },
  'POST /games/uploads': {
    ...file,
    summary: 'Add your games from a file. They are then reviewed',
    query: GamesUploadQuery,
    response: GamesUpload,
    touches: ['games'],
  },
  'GET /games/report': {
    access: 'session',
    summary: 'What you overlook in your games, and how far their review has got',
    response: GamesReport,
    reads: ['games', 'membership'],
  },
  'GET /games/mistakes': {
    access: 'session',
    summary: 'Your mistakes, or those behind one figure of the report',
    query: OwnMistakesQuery,
    response: OwnMistakes,
    reads: ['games'],
  },
  'GET /games/reviews': {
    access: 'session',
    summary: 'Your games, newest first',
    query: PageQuery,
    response: OwnGames,
    reads: ['games'],
  },
  'GET /games/reviews/:id': {
    access: 'session',
    summary: 'A game of yours, with its evaluations and mistakes',
    params: IdParams,
    response: OwnGameReview,
    reads: ['games'],
  },
  'GET /games/reviews/:id/pgn': {
    access: 'session',
    summary: 'A game of yours as annotated PGN',
    params: IdParams,
    file: PGN_FILE,
    reads: ['games'],
  },
  'DELETE /games/reviews/:id': {
    access: 'session',
    summary: 'Remove a game, with its review and its cards',
    params: IdParams,
    touches: ['games'],
  },
} satisfies Routes;
