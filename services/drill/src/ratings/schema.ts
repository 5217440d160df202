import type { DrillName } from '@chessdrills/drills';
import { bigint, doublePrecision, index, integer, primaryKey, real, text, uuid } from 'drizzle-orm/pg-core';
import { schema } from '../pg-schema';

const ratingColumns = () => ({
  playerId: uuid('player_id').notNull(),
  drill: text('drill').$type<DrillName>().notNull(),
  rating: doublePrecision('rating').notNull(),
  deviation: doublePrecision('deviation').notNull(),
  answers: integer('answers').notNull(),
  time: bigint('time', { mode: 'number' }).notNull(),
});

export const latestRatings = schema.table('latest_ratings', ratingColumns(), (table) => [
  primaryKey({ columns: [table.playerId, table.drill] }),
]);

export const pastRatings = schema.table('past_ratings', ratingColumns(), (table) => [
  primaryKey({ columns: [table.playerId, table.drill, table.answers] }),
]);

/** What each player's first answer to a question says of its difficulty. */
export const firstAttempts = schema.table(
  'first_attempts',
  {
    question: bigint('question', { mode: 'number' }).notNull(),
    playerId: uuid('player_id').notNull(),
    drill: text('drill').$type<DrillName>().notNull(),
    group: text('question_group').notNull(),
    weight: real('weight').notNull(),
    excess: real('excess').notNull(),
  },
  // Without the index, erasing one player would read everybody's.
  (table) => [
    primaryKey({ columns: [table.question, table.playerId] }),
    index('first_attempts_player').on(table.playerId),
  ],
);
