// These are all records: a set's questions and a visitor's answers are in no log.
import type { Attempt, SetEntry, SetQuestion } from '@chessdrills/drills';
import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, jsonb, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { schema } from '../pg-schema';

const millis = (name: string) => bigint(name, { mode: 'number' });

export const sets = schema.table(
  'sets',
  {
    id: text('id').primaryKey(),
    /** Null for a daily challenge. */
    makerId: uuid('maker_id'),
    title: text('title').notNull(),
    due: millis('due'),
    createdAt: millis('created_at').notNull(),
    /** The questions that are in it now, in order. */
    outline: jsonb('outline').$type<SetEntry[]>().notNull(),
    /** How many slots have been given out. */
    slots: integer('slots').notNull(),
    /** Of the latest change to its questions, so that a repeat which has lost its receipt does nothing. */
    changeId: uuid('change_id'),
  },
  (table) => [index().on(table.makerId)],
);
export type StoredSet = typeof sets.$inferSelect;

const setId = () =>
  text('set_id')
    .notNull()
    .references(() => sets.id, { onDelete: 'cascade' });

export const setQuestions = schema.table(
  'set_questions',
  { setId: setId(), slot: integer('slot').notNull(), question: jsonb('question').$type<SetQuestion>().notNull() },
  (table) => [primaryKey({ columns: [table.setId, table.slot] })],
);

export const setAttempts = schema.table(
  'set_attempts',
  {
    id: uuid('id').primaryKey(),
    setId: setId(),
    /** Either this or `visitor` is null. */
    playerId: uuid('player_id'),
    /** A hash of the secret in their cookie. */
    visitor: text('visitor'),
    startedAt: millis('started_at').notNull(),
    answers: jsonb('answers').$type<Attempt['answers']>().notNull(),
    open: jsonb('open').$type<Attempt['open']>(),
    /** It is in its daily challenge's tally. */
    isTallied: boolean('is_tallied').notNull().default(false),
    /** How many of its latest answers may still be missing from its player's stream. */
    unsent: integer('unsent').notNull().default(0),
  },
  (table) => [
    unique().on(table.playerId, table.setId),
    unique().on(table.setId, table.visitor),
    index('set_attempts_of_visitors')
      .on(table.startedAt)
      .where(sql`player_id is null`),
    index('set_attempts_unsent')
      .on(table.id)
      .where(sql`unsent > 0`),
  ],
);
export type StoredAttempt = typeof setAttempts.$inferSelect;

/** How those who finished a daily challenge did. It names nobody. */
export const setTallies = schema.table(
  'set_tallies',
  { setId: setId(), pattern: integer('pattern').notNull(), players: integer('players').notNull() },
  (table) => [primaryKey({ columns: [table.setId, table.pattern] })],
);
