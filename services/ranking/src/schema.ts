import type { ListChoice } from '@chessdrills/drills';
import {
  checkpointsTable,
  erasuresTable,
  eventsTable,
  jobsTable,
  logStateTable,
  membersTable,
  parkedTable,
  progressTable,
  receiptsTable,
} from '@chessdrills/runtime';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  customType,
  date,
  foreignKey,
  index,
  integer,
  jsonb,
  pgSchema,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import type { PlayerRecord, StruckRange } from './domain/record';
import type { Table } from './domain/tables';

const schema = pgSchema('ranking');
const millis = (name: string) => bigint(name, { mode: 'number' });
const bytea = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });
const xid8 = customType<{ data: string }>({ dataType: () => 'xid8' });

export const events = eventsTable(schema);
export const logState = logStateTable(schema);
export const receipts = receiptsTable(schema);
export const jobs = jobsTable(schema);
export const progress = progressTable(schema);
export const parked = parkedTable(schema);
export const checkpoints = checkpointsTable(schema);
export const members = membersTable(schema);
export const erasures = erasuresTable(schema);

export const suspensions = schema.table('suspensions', { playerId: uuid('player_id').primaryKey() });

/** Each player's folded stream. The other columns and `scores` repeat the parts that queries need. */
export const players = schema.table(
  'players',
  {
    playerId: uuid('player_id').primaryKey(),
    record: jsonb('record').$type<PlayerRecord>().notNull(),
    unlisted: boolean('unlisted').notNull(),
    flaggedAt: millis('flagged_at'),
  },
  (table) => [
    index('players_unlisted_index')
      .on(table.playerId)
      .where(sql`unlisted`),
    index('players_flagged_index')
      .on(table.playerId)
      .where(sql`flagged_at is not null`),
  ],
);

const sums = () => ({
  playerId: uuid('player_id').notNull(),
  list: text('list').$type<Table>().notNull(),
  answers: integer('answers').notNull(),
  millis: millis('millis').notNull(),
  error: integer('error').notNull(),
  reachedAt: millis('reached_at').notNull(),
  points: integer('points').notNull().default(0),
});

/** Each player's sums in each list and points table. Membership, suspension and the rules are applied on reading. */
export const scores = schema.table(
  'scores',
  {
    ...sums(),
    /** How many times resets have doubled the answers needed. */
    doublings: integer('doublings').notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.list] })],
);

/** The same for each UTC month, as in 2027-01. */
export const monthlyScores = schema.table('monthly_scores', { ...sums(), month: text('month').notNull() }, (table) => [
  primaryKey({ columns: [table.playerId, table.month, table.list] }),
  index().on(table.month, table.list),
]);

/** Whose place in the lists may have changed lately. Triggers write it, so that no replica and no rebuild can forget to. */
export const listChanges = schema.table(
  'list_changes',
  {
    xid: xid8('xid')
      .notNull()
      .default(sql`pg_current_xact_id()`),
    /** The first four digits of the player's id, which name nobody after an erasure. Null stands for every player. */
    prefix: text('prefix'),
  },
  (table) => [index().on(table.xid)],
);

/** Every scored ranked answer and guess, from which a strike refolds its player. */
export const answers = schema.table(
  'answers',
  {
    playerId: uuid('player_id').notNull(),
    version: integer('version').notNull(),
    time: millis('time').notNull(),
    lists: text('lists').$type<ListChoice>().notNull(),
    millis: integer('millis').notNull(),
    error: integer('error').notNull(),
    timedOut: boolean('timed_out').notNull(),
    /** How many standing strikes name it. */
    strikes: integer('strikes').notNull().default(0),
    /** Both are null but for a guess. */
    table: text('table_name').$type<Table>(),
    points: integer('points'),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.version] }),
    index('answers_struck_index')
      .on(table.playerId)
      .where(sql`strikes > 0`),
  ],
);

export const strikes = schema.table(
  'strikes',
  {
    playerId: uuid('player_id').notNull(),
    version: integer('version').notNull(),
    time: millis('time').notNull(),
    requestId: text('request_id').notNull(),
    ranges: jsonb('ranges').$type<StruckRange[]>().notNull(),
    answers: integer('answers').notNull(),
    firstAnswerAt: millis('first_answer_at').notNull(),
    lastAnswerAt: millis('last_answer_at').notNull(),
    undoneAt: millis('undone_at'),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.version] })],
);

/** Each player's answers on each UTC day, practice included. */
export const activity = schema.table(
  'activity',
  { playerId: uuid('player_id').notNull(), day: date('day').notNull(), answers: integer('answers').notNull() },
  (table) => [primaryKey({ columns: [table.playerId, table.day] }), index().on(table.day)],
);

/** Runs of replay. Their parameters reproduce them, so they are neither backed up nor rebuilt. */
export const replays = schema.table('replays', {
  id: uuid('id').primaryKey(),
  /** The order in which they were asked for. */
  number: bigint('number', { mode: 'number' }).generatedAlwaysAsIdentity(),
  ownerId: uuid('owner_id').notNull(),
  /** Everyone whom it names or counts. It goes when any of them is erased. */
  people: uuid('people').array().notNull(),
  state: text('state').$type<'waiting' | 'running' | 'done' | 'cancelled' | 'failed'>().notNull(),
  /** A ReplayParameters. */
  parameters: bytea('parameters').notNull(),
  /** A Replay that holds nothing but its result. */
  result: bytea('result'),
  failure: text('failure').notNull().default(''),
  eventsRead: integer('events_read').notNull().default(0),
  eventsTotal: integer('events_total').notNull().default(0),
  createdAt: millis('created_at').notNull(),
  expiresAt: millis('expires_at').notNull(),
});

/** The rows of a replay's tables, many to a chunk. */
export const replayChunks = schema.table(
  'replay_chunks',
  {
    replayId: uuid('replay_id')
      .notNull()
      .references(() => replays.id, { onDelete: 'cascade' }),
    table: text('table_name').$type<Table>().notNull(),
    number: integer('number').notNull(),
    /** A ListReplayRowsResponse with no names. */
    rows: bytea('rows').notNull(),
  },
  (table) => [primaryKey({ columns: [table.replayId, table.table, table.number] })],
);

/** A stretch of drill's log, at whose end the players' records were saved. All of them together can be deleted. */
export const replayCheckpoints = schema.table(
  'replay_checkpoints',
  {
    format: integer('format').notNull(),
    /** From 1, in the order of the log. */
    number: integer('number').notNull(),
    /** Where the stretch ends. */
    cursor: text('cursor').notNull(),
    events: integer('events').notNull(),
    /** The times of its earliest and latest events, which need not be its first and last. */
    earliest: millis('earliest').notNull(),
    latest: millis('latest').notNull(),
  },
  (table) => [primaryKey({ columns: [table.format, table.number] })],
);

/** The record, at a checkpoint, of each player whose record changed in its stretch. */
export const checkpointRecords = schema.table(
  'checkpoint_records',
  {
    format: integer('format').notNull(),
    playerId: uuid('player_id').notNull(),
    number: integer('number').notNull(),
    /** A SavedPlayer, as deflated JSON. */
    saved: bytea('saved').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.format, table.playerId, table.number] }),
    foreignKey({
      name: 'checkpoint_records_checkpoint',
      columns: [table.format, table.number],
      foreignColumns: [replayCheckpoints.format, replayCheckpoints.number],
    }).onDelete('cascade'),
    index().on(table.format, table.number),
  ],
);

/** How often a browser that was not signed in came to the site, by UTC day. Nothing else is kept of a visit. */
export const visits = schema.table('visits', { day: date('day').primaryKey(), visits: integer('visits').notNull() });
