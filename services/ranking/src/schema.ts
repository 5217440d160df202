import type { Distance, List, ListChoice } from '@chessdrills/drills';
import {
  checkpointsTable,
  eventsTable,
  logStateTable,
  membersTable,
  parkedTable,
  progressTable,
} from '@chessdrills/runtime';
import { bigint, boolean, date, index, integer, jsonb, pgSchema, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { PlayerRecord, VersionRange } from './domain/record';

const schema = pgSchema('ranking');
const millis = (name: string) => bigint(name, { mode: 'number' });

export const events = eventsTable(schema);
export const logState = logStateTable(schema);
export const progress = progressTable(schema);
export const parked = parkedTable(schema);
export const checkpoints = checkpointsTable(schema);
export const members = membersTable(schema);

export const suspensions = schema.table('suspensions', { playerId: uuid('player_id').primaryKey() });

/** Each player's folded stream. The other columns, `scores` and `points` repeat the parts that queries need. */
export const players = schema.table('players', {
  playerId: uuid('player_id').primaryKey(),
  record: jsonb('record').$type<PlayerRecord>().notNull(),
  unlisted: boolean('unlisted').notNull(),
  flaggedAt: millis('flagged_at'),
});

/** Integer sums since the last reset. Membership, suspension and the rules are applied when a list is read. */
export const scores = schema.table(
  'scores',
  {
    playerId: uuid('player_id').notNull(),
    list: text('list').$type<List>().notNull(),
    answers: integer('answers').notNull(),
    millis: millis('millis').notNull(),
    error: integer('error').notNull(),
    reachedAt: millis('reached_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.list] })],
);

/** The sums of the guesses that count, for the points tables. */
export const points = schema.table(
  'points',
  {
    playerId: uuid('player_id').notNull(),
    distance: integer('distance').$type<Distance>().notNull(),
    guesses: integer('guesses').notNull(),
    points: integer('points').notNull(),
    reachedAt: millis('reached_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.distance] })],
);

/** Every scored ranked answer, from which a strike refolds its player. */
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
  },
  (table) => [primaryKey({ columns: [table.playerId, table.version] })],
);

export const strikes = schema.table(
  'strikes',
  {
    playerId: uuid('player_id').notNull(),
    version: integer('version').notNull(),
    time: millis('time').notNull(),
    requestId: text('request_id').notNull(),
    ranges: jsonb('ranges').$type<VersionRange[]>().notNull(),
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
