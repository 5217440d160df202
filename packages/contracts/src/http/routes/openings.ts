import {
  IdParams,
  MOST_REPERTOIRE_BYTES,
  NamedLines,
  NamedLinesQuery,
  NewRepertoire,
  OpeningsDue,
  Repertoire,
  RepertoireChange,
  Repertoires,
  RepertoireUpload,
  RepertoireUploadQuery,
  StarterSets,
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
  ...newRepertoireRoutes('session'),
  'PUT /openings/repertoires/:id/pgn': {
    ...upload,
    access: 'session',
    summary: "Replace a repertoire's lines. Progress stays",
    params: IdParams,
  },
} satisfies Routes;
