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
import { withRefusals } from '../describe';
import { BYTES, PGN_FILE, PGN_TYPE, type Routes } from '../route';

const file = {
  access: 'session',
  scope: 'imports',
  description: `The body is a .pgn, .zip, .gz or .zst file, as ${BYTES} or ${PGN_TYPE}.`,
  bytes: [BYTES, PGN_TYPE],
  bodyLimit: MOST_GAMES_BYTES,
} as const;

export const MY_GAMES_ROUTES = {
  'GET /games/sources': {
    access: 'session',
    scope: 'games',
    summary: 'Where your games come from',
    description:
      "A `problem`'s `reason` says when the name is fetched again.\n" +
      'Soon: `SITE_DOWN`, `SITE_SLOW`, `SITE_RATE_LIMITED`, `SITE_REFUSED`, `STREAM_CUT`, `UNREADABLE_REPLY`, `FETCH_FAILED`.\n' +
      'Daily: `NO_GAMES`, `ONLY_VARIANTS`, `TOO_MANY_GAMES`, `SITE_OFF`.\n' +
      'Only on request: `UNKNOWN_NAME`, `ACCOUNT_CLOSED`.',
    response: OwnGameSources,
    reads: ['games'],
  },
  'DELETE /games/sources/:id': {
    access: 'session',
    scope: 'imports',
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
    description: withRefusals(
      `${file.description} Sending a file again adds nothing. The refusals about a player list the names in the file.`,
      {
        400: [
          'EMPTY_FILE',
          'FILE_TOO_LARGE',
          'UNREADABLE_FILE',
          'NO_GAMES',
          'NO_FINISHED_GAMES',
          'ONLY_VARIANTS',
          'GAME_TOO_LONG',
          'PLAYER_NEEDED',
          'PLAYER_NOT_IN_FILE',
        ],
        409: ['NO_ROOM_FOR_GAMES', 'TOO_MANY_SOURCES'],
        429: ['UPLOAD_UNDER_WAY'],
      },
    ),
    query: GamesUploadQuery,
    response: GamesUpload,
    touches: ['games'],
  },
  'GET /games/report': {
    access: 'session',
    scope: 'games',
    summary: 'What you overlook in your games, and how far their review has got',
    description:
      'Poll it until `waiting` is 0 and `isFetching` is false. Games go on waiting while `allowance.left` is 0 or `isEngineDown`.',
    response: GamesReport,
    reads: ['games', 'membership'],
  },
  'GET /games/mistakes': {
    access: 'session',
    scope: 'games',
    summary: 'Your mistakes, or those behind one figure of the report',
    query: OwnMistakesQuery,
    response: OwnMistakes,
    reads: ['games'],
  },
  'GET /games/reviews': {
    access: 'session',
    scope: 'games',
    summary: 'Your games, newest first',
    query: PageQuery,
    response: OwnGames,
    reads: ['games'],
  },
  'GET /games/reviews/:id': {
    access: 'session',
    scope: 'games',
    summary: 'A game of yours, with its evaluations and mistakes',
    params: IdParams,
    response: OwnGameReview,
    reads: ['games'],
  },
  'GET /games/reviews/:id/pgn': {
    access: 'session',
    scope: 'games',
    summary: 'A game of yours as annotated PGN',
    params: IdParams,
    file: PGN_FILE,
    reads: ['games'],
  },
  'DELETE /games/reviews/:id': {
    access: 'session',
    scope: 'imports',
    summary: 'Remove a game, with its review and its cards',
    description: 'No fetch brings it back, but a file does. The allowance is not refunded.',
    params: IdParams,
    touches: ['games'],
  },
} satisfies Routes;
