import {
  GameHeadings,
  GameSearch,
  ImportNotes,
  ImportNotesQuery,
  Library,
  LibraryChange,
  LibraryDetail,
  LibraryGame,
  LibraryList,
  LibraryParams,
  LibraryRemoval,
  LibraryStatistics,
  NewLibrary,
  Ordinal,
  OwnLibraryChange,
  Upload,
} from '..';
import { BYTES, DOWNLOAD, PGN_FILE, prefixed, type Routes } from '../route';

export const libraryUploadRoutes = <Access extends 'session' | 'uploadPass'>(access: Access) =>
  ({
    'POST /libraries': {
      summary: 'Begin to upload a .pgn, .zip, .gz or .zst file',
      description:
        'Send the parts next, and then poll the library until its `state` is `ready` or `failed`. ' +
        'An upload that gets no further for an hour fails, and a failed one is kept for a day.',
      access,
      scope: 'none',
      body: NewLibrary,
      status: 201,
      response: Upload,
      touches: ['libraries'],
    },
    'PUT /libraries/:id/parts/:part': {
      summary: "Send the file's next part. The last starts the import",
      description: `The body is \`partBytes\` of the file, as ${BYTES}. Parts count from 0. A repeat does nothing.`,
      access,
      scope: 'none',
      params: LibraryParams.extend({ part: Ordinal }),
      bytes: [BYTES],
      // Above a part's size, so that the service can say what size it wants.
      bodyLimit: 1024 * 1024,
      repeatable: true,
      // Only how far the upload has got, which the pages poll for.
      touches: [],
    },
  }) satisfies Routes;

/** A player's libraries and the site's have the same routes, but for what may be changed. */
function libraryRoutes<Change extends typeof LibraryChange | typeof OwnLibraryChange>(change: {
  summary: string;
  body: Change;
}) {
  const ofOne = { access: 'session', scope: 'none', params: LibraryParams } as const;
  const read = { ...ofOne, reads: ['libraries'] } as const;
  return {
    ...libraryUploadRoutes('session'),
    'GET /libraries': {
      summary: 'The libraries, imports and limits',
      access: 'session',
      scope: 'none',
      response: LibraryList,
      reads: ['libraries', 'membership'],
    },
    'GET /libraries/:id': { ...read, summary: 'A library, or how far its import has got', response: LibraryDetail },
    'PATCH /libraries/:id': { ...ofOne, ...change, response: Library, touches: ['libraries'] },
    'DELETE /libraries/:id': {
      ...ofOne,
      summary: 'Delete a library, cancel its import, or dismiss a failed one',
      body: LibraryRemoval.nullish(),
      touches: ['libraries'],
    },
    'GET /libraries/:id/notes': {
      ...read,
      summary: 'The games that the import skipped, or its warnings',
      query: ImportNotesQuery,
      response: ImportNotes,
    },
    'GET /libraries/:id/games': {
      ...read,
      summary: "Search a library's games",
      description: 'A long search may return a short or empty page, with a token to go on from.',
      query: GameSearch,
      response: GameHeadings,
    },
    'GET /libraries/:id/games/:number': {
      ...read,
      summary: 'One game',
      params: LibraryParams.extend({ number: Ordinal }),
      response: LibraryGame,
    },
    'GET /libraries/:id/export': { ...read, summary: 'The whole library as PGN', file: PGN_FILE, ...DOWNLOAD },
  } satisfies Routes;
}

export const OWN_LIBRARY_ROUTES = libraryRoutes({ summary: 'Rename a library', body: OwnLibraryChange });

export const SITE_LIBRARY_ROUTES = {
  ...prefixed(
    '/admin',
    libraryRoutes({ summary: 'Rename a library, or mark it as published or ranked', body: LibraryChange }),
  ),
  'GET /admin/statistics/libraries': {
    summary: 'How many positions are in play, and how many reports are open',
    access: 'session',
    scope: 'none',
    response: LibraryStatistics,
    reads: ['libraries', 'reports'],
  },
} satisfies Routes;
