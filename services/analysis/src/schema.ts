import {
  FIRST_FINDER_VERSIONS,
  type AskedSquare,
  type DrillName,
  type FinderVersions,
  type PositionKind,
  type Reported,
} from '@chessdrills/drills';
import {
  checkpointsTable,
  erasuresTable,
  jobsTable,
  membersTable,
  parkedTable,
  progressTable,
  receiptsTable,
} from '@chessdrills/runtime';
import { sql } from 'drizzle-orm';
import {
  boolean,
  customType,
  index,
  integer,
  jsonb,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { ImportNote, NoteKind } from './domain/batch';
import type { Checks } from './domain/checks';
import type { PositionCounts } from './domain/draw';
import { counter, schema, time } from './pg-schema';

export * from './my-games/schema';
export * from './sites/schema';

const bytea = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

export const progress = progressTable(schema);
export const parked = parkedTable(schema);
export const checkpoints = checkpointsTable(schema);
export const erasures = erasuresTable(schema);
export const members = membersTable(schema);
export const receipts = receiptsTable(schema);
export const jobs = jobsTable(schema);

export type LibraryState = 'uploading' | 'waiting' | 'importing' | 'ready' | 'failed' | 'deleted';

/** A library, and how its import stands. Its counts change in the transaction that adds the rows they count. */
export const libraries = schema.table(
  'libraries',
  {
    id: text('id').primaryKey(),
    name: text('name').notNull(),
    /** Null for the site's. */
    ownerId: uuid('owner_id'),
    state: text('state').$type<LibraryState>().notNull().default('ready'),
    /** Practice draws from it. Only one of the site's that is ready can be published or ranked. */
    published: boolean('published').notNull(),
    /** Ranked play draws from it. */
    ranked: boolean('ranked').notNull(),
    games: integer('games').notNull(),
    positions: jsonb('positions').$type<PositionCounts>().notNull(),
    /** The default is for libraries from before this column, in a database or in a backup. */
    finders: jsonb('finders').$type<FinderVersions>().notNull().default(FIRST_FINDER_VERSIONS),
    /** How far the engine has got for each drill. One from before this column, in a backup too, is unchecked. */
    checks: jsonb('checks').$type<Checks>().notNull().default({}),
    /** Saved positions that were removed. Their numbers stay unused. */
    removed: counter('removed'),
    duplicates: counter('duplicates'),
    skipped: counter('skipped'),
    warnings: counter('warnings'),
    createdAt: time('created_at').notNull(),

    /** The one that the upload named. */
    encoding: text('encoding'),
    /** Some of its text that depends on the encoding. */
    sample: jsonb('sample').$type<string[]>(),
    /** Until it is ready, the library that it reads again. */
    replaces: text('replaces'),
    fileBytes: counter('file_bytes'),
    uploadedBytes: counter('uploaded_bytes'),
    importedBytes: counter('imported_bytes'),
    /** When an unfinished upload is given up, or a failure forgotten. */
    expiresAt: time('expires_at'),
    failure: jsonb('failure').$type<{ cause: string; skipped: ImportNote[] }>(),
    /** Whether the rows that its state has no use for are gone. Never so while an import is under way. */
    swept: boolean('swept').notNull().default(true),
  },
  (table) => [
    index().on(table.ownerId),
    index('libraries_unswept_index')
      .on(table.state)
      .where(sql`not swept`),
    index().on(table.expiresAt),
  ],
);
export type Library = typeof libraries.$inferSelect;

/** No foreign key: checking one for each row would slow an import, and a cascade would be one long statement. */
const libraryId = () => text('library_id').notNull();

/**
 * The file until it is imported, where every replica can read it. Backups leave it out.
 * Its bytes travel as base64, which PGlite converts far faster than bytea.
 */
export const uploadParts = schema.table(
  'upload_parts',
  { libraryId: libraryId(), number: integer('number').notNull(), data: bytea('data').notNull() },
  (table) => [primaryKey({ columns: [table.libraryId, table.number] })],
);

export const importNotes = schema.table(
  'import_notes',
  {
    libraryId: libraryId(),
    kind: text('kind').$type<NoteKind>().notNull(),
    /** From 1, within a library and kind. */
    number: integer('number').notNull(),
    record: integer('record').notNull(),
    line: integer('line').notNull(),
    entry: text('entry'),
    reason: text('reason').notNull(),
  },
  (table) => [primaryKey({ columns: [table.libraryId, table.kind, table.number] })],
);

export const games = schema.table(
  'games',
  {
    libraryId: libraryId(),
    /** From 1, without gaps but for removed positions. */
    number: integer('number').notNull(),
    /** A hash that a duplicate in the same library shares. */
    fingerprint: uuid('fingerprint').notNull(),
    year: integer('year'),
    result: text('result').notNull(),
    eco: text('eco').notNull(),
    opening: text('opening').notNull(),
    /** What a search looks in. */
    playerWords: text('player_words').notNull(),
    openingWords: text('opening_words').notNull(),
    /** About how long it is as PGN. */
    characters: integer('characters').notNull(),
    tags: jsonb('tags').$type<Record<string, string>>().notNull(),
    startFen: text('start_fen').notNull(),
    /** The main line in SAN, separated by spaces. */
    moves: text('moves').notNull(),
    /** The whole game as PGN, if it has comments, glyphs or variations. */
    annotated: text('annotated'),
  },
  (table) => [primaryKey({ columns: [table.libraryId, table.number] }), uniqueIndex().on(table.fingerprint)],
);

/** Numbered without gaps within a library and kind, so that a random draw is one index look-up at any size. */
export const positions = schema.table(
  'positions',
  {
    libraryId: libraryId(),
    kind: text('kind').$type<PositionKind>().notNull(),
    ordinal: integer('ordinal').notNull(),
    game: integer('game').notNull(),
    ply: integer('ply').notNull(),
    fen: text('fen').notNull(),
    /** What its finder or checker worked out, which goes back to its drill unread. */
    payload: jsonb('payload'),
  },
  (table) => [primaryKey({ columns: [table.libraryId, table.kind, table.ordinal] })],
);

/** By FEN, so that a position stays retired in every game and library of the site that reaches it. */
export const retiredPositions = schema.table('retired_positions', {
  id: uuid('id').primaryKey(),
  fen: text('fen').notNull().unique(),
  /** As in its report. It is retired too. */
  seenAs: text('seen_as'),
  retiredAt: time('retired_at').notNull(),
});

export const reports = schema.table(
  'reports',
  {
    id: uuid('id').primaryKey(),
    playerId: uuid('player_id').notNull(),
    createdAt: time('created_at').notNull(),
    kind: text('kind').$type<'wrongCount' | 'wrongAnswer' | 'unclearExplanation' | 'badPosition' | 'other'>().notNull(),
    note: text('note').notNull(),
    state: text('state').$type<'open' | 'retired' | 'dismissed'>().notNull(),
    /** The default is for reports from before this column, in a database or in a backup. */
    drill: text('drill').$type<DrillName>().notNull().default('count'),
    fen: text('fen').notNull(),
    /** The position that a library indexes the question under, if that is not its own. */
    seenAs: text('seen_as'),
    squares: jsonb('squares').$type<AskedSquare[]>().notNull(),
    /** Null in a report from before this column. */
    reported: jsonb('reported').$type<Reported>(),
    /** These three are null in openings. */
    libraryId: text('library_id'),
    game: integer('game'),
    ply: integer('ply'),
  },
  (table) => [
    unique().on(table.playerId, table.fen),
    index().on(table.state, table.createdAt),
    index().on(table.playerId, table.createdAt),
  ],
);
