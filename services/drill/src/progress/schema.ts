import type { Answered, DrillName, PastAnswer, Progress, RetryQueue, Track, Trend } from '@chessdrills/drills';
import { customType, integer, json, jsonb, primaryKey, smallint, text, uuid } from 'drizzle-orm/pg-core';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { schema } from '../pg-schema';

export const playerProgress = schema.table('player_progress', {
  playerId: uuid('player_id').primaryKey(),
  progress: jsonb('progress').$type<Omit<Progress, 'trends'>>().notNull(),
});

/** Apart from the rest, as an answer changes at most two of a player's twelve. */
export const playerTrends = schema.table(
  'player_trends',
  {
    playerId: uuid('player_id').notNull(),
    track: text('track').$type<Track>().notNull(),
    trend: jsonb('trend').$type<Trend>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.track] })],
);

/** Apart from the rest, as most answers leave them as they are. */
export const playerMisses = schema.table(
  'player_misses',
  {
    playerId: uuid('player_id').notNull(),
    drill: text('drill').$type<DrillName>().notNull(),
    lists: jsonb('lists').$type<Pick<RetryQueue, 'misses' | 'scheduled'>>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.drill] })],
);

/** An answer is a kilobyte, which is too small for PostgreSQL to compress. */
const deflatedAnswer = customType<{ data: PastAnswer; driverData: Uint8Array }>({
  dataType: () => 'bytea',
  toDriver: (answer) => deflateRawSync(JSON.stringify(answer)),
  fromDriver: (bytes) => JSON.parse(inflateRawSync(bytes).toString()) as PastAnswer,
});

/** A ring for each player and drill: a new answer takes the slot of the oldest. */
export const pastAnswers = schema.table(
  'past_answers',
  {
    playerId: uuid('player_id').notNull(),
    drill: text('drill').$type<DrillName>().notNull(),
    slot: smallint('slot').notNull(),
    version: integer('version').notNull(),
    answer: deflatedAnswer('answer').notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.drill, table.slot] })],
);

/** A player's latest answers, which the tables above do not have yet. Rows are emptied and reused, as deleted ones would pile up. */
export const unfoldedAnswers = schema.table(
  'unfolded_answers',
  {
    playerId: uuid('player_id').notNull(),
    slot: smallint('slot').notNull(),
    version: integer('version').notNull(),
    answered: json('answered').$type<Answered>(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.slot] })],
);
