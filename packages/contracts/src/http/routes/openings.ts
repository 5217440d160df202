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

export const newRepertoireRoutes = <Access extends 'session' | 'uploadPass'>(tag: string, access: Access) =>
  ({
    'POST /openings/repertoires': {
      tag,
      summary: 'Study a starter set or a named line. A repeat returns the first',
      access,
      body: NewRepertoire,
      response: Repertoire,
      touches: ['repertoires'],
    },
    'POST /openings/uploads': { ...upload, tag, summary: 'Upload a repertoire', access },
  }) satisfies Routes;

export const OPENING_ROUTES = {
  'GET /openings/lines': {
    tag: 'Openings',
    summary: 'Search the named lines, most played first',
    access: 'anyone',
    query: NamedLinesQuery,
    response: NamedLines,
    reads: [],
  },
  'GET /openings/starters': {
    tag: 'Openings',
    summary: 'The ready-made repertoires',
    access: 'anyone',
    response: StarterSets,
    reads: [],
  },
  'GET /openings/due': {
    tag: 'Openings',
    summary: 'How many of your cards are due, and how many are new',
    access: 'session',
    response: OpeningsDue,
    reads: ['repertoires', 'play', 'libraries'],
  },
  'GET /openings/repertoires': {
    tag: 'Openings',
    summary: 'Your repertoires',
    access: 'session',
    response: Repertoires,
    reads: ['repertoires', 'play', 'libraries'],
  },
  'PATCH /openings/repertoires/:id': {
    tag: 'Openings',
    summary: 'Rename a repertoire',
    access: 'session',
    params: IdParams,
    body: RepertoireChange,
    response: Repertoire,
    touches: ['repertoires'],
  },
  'DELETE /openings/repertoires/:id': {
    tag: 'Openings',
    summary: 'Remove a repertoire. Your progress in its positions stays',
    access: 'session',
    params: IdParams,
    touches: ['repertoires'],
  },
  'GET /openings/repertoires/:id/pgn': {
    tag: 'Openings',
    summary: 'A repertoire as PGN',
    access: 'session',
    params: IdParams,
    file: PGN_FILE,
    ...DOWNLOAD,
    reads: ['repertoires'],
  },
  ...newRepertoireRoutes('Openings', 'session'),
  'PUT /openings/repertoires/:id/pgn': {
    ...upload,
    tag: 'Openings',
    summary: "Replace a repertoire's lines. Progress stays",
    access: 'session',
    params: IdParams,
  },
} satisfies Routes;
