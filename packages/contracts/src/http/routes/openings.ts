import {
  GameExit,
  IdParams,
  JudgementQuery,
  MOST_REPERTOIRE_BYTES,
  MoveSuggestions,
  NamedLines,
  NamedLinesQuery,
  NewAnswer,
  NewRepertoire,
  OpeningJudgement,
  OpeningsDue,
  Repertoire,
  RepertoireChange,
  RepertoireExits,
  Repertoires,
  RepertoireUpload,
  RepertoireUploadQuery,
  StarterSets,
  SuggestionsQuery,
} from '..';
import { BYTES, DOWNLOAD, PGN_FILE, PGN_TYPE, type Routes } from '../route';

const upload = {
  description: `The body is a .pgn, .zip, .gz or .zst file, as ${BYTES} or ${PGN_TYPE}.`,
  query: RepertoireUploadQuery,
  bytes: [BYTES, PGN_TYPE],
  bodyLimit: MOST_REPERTOIRE_BYTES,
  response: RepertoireUpload,
  touches: ['repertoires'],
} as const;

export const newRepertoireRoutes = <Access extends 'session' | 'uploadPass'>(access: Access) =>
  ({
    'POST /openings/repertoires': {
      summary: 'Study a starter set or a named line. A repeat returns the first',
      access,
      body: NewRepertoire,
      bodyLimit: 400_000,
      response: Repertoire,
      touches: ['repertoires'],
    },
    'POST /openings/uploads': { ...upload, summary: 'Upload a repertoire', access },
  }) satisfies Routes;

export const OPENING_ROUTES = {
  'GET /openings/lines': {
    access: 'anyone',
    summary: 'Search the named lines, most played first',
    query: NamedLinesQuery,
    response: NamedLines,
    reads: [],
  },
  'GET /openings/starters': {
    access: 'anyone',
    summary: 'The ready-made repertoires',
    response: StarterSets,
    reads: [],
  },
  'GET /openings/due': {
    access: 'session',
    summary: 'How many of your cards are due, and how many are new',
    response: OpeningsDue,
    reads: ['repertoires', 'play', 'libraries'],
  },
  'GET /openings/repertoires': {
    access: 'session',
    summary: 'Your repertoires',
    response: Repertoires,
    reads: ['repertoires', 'play', 'libraries'],
  },
  'PATCH /openings/repertoires/:id': {
    access: 'session',
    summary: 'Rename a repertoire',
    params: IdParams,
    body: RepertoireChange,
    response: Repertoire,
    touches: ['repertoires'],
  },
  'DELETE /openings/repertoires/:id': {
    access: 'session',
    summary: 'Remove a repertoire. Your progress in its positions stays',
    params: IdParams,
    touches: ['repertoires'],
  },
  'GET /openings/repertoires/:id/pgn': {
    access: 'session',
    summary: 'A repertoire as PGN',
    params: IdParams,
    file: PGN_FILE,
    ...DOWNLOAD,
    reads: ['repertoires'],
  },
  'GET /openings/exits': {
    access: 'session',
    summary: 'Where your newest games left your repertoires, the commonest first',
    response: RepertoireExits,
    reads: ['repertoires', 'games'],
  },
  'GET /openings/exits/:id': {
    access: 'session',
    summary: 'Where one of your games left your repertoires',
    params: IdParams,
    response: GameExit,
    reads: ['repertoires', 'games'],
  },
  'GET /openings/suggestions': {
    access: 'session',
    summary: "The engine's move in a position, and those of the named lines",
    query: SuggestionsQuery,
    response: MoveSuggestions,
    reads: [],
  },
  'GET /openings/judgement': {
    access: 'session',
    summary: 'Whether a move is sound, or how it is refuted. It has no part in marking',
    query: JudgementQuery,
    response: OpeningJudgement,
    reads: [],
  },
  'POST /openings/repertoires/:id/answers': {
    access: 'session',
    summary: "Prepare a move against one of the opponent's, unless the engine refutes it. A repeat changes nothing",
    params: IdParams,
    body: NewAnswer,
    response: Repertoire,
    touches: ['repertoires'],
  },
  ...newRepertoireRoutes('session'),
  'PUT /openings/repertoires/:id/pgn': {
    ...upload,
    access: 'session',
    summary: "Replace a repertoire's lines. Progress stays",
    params: IdParams,
  },
} satisfies Routes;
