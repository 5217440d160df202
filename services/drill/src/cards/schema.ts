import type { CardSchedule } from '@chessdrills/drills';
import { jsonb, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { schema } from '../pg-schema';

/** A view: each position from their own games that a player has answered in. Analysis keeps the cards themselves. */
export const cardSchedules = schema.table(
  'card_schedules',
  {
    playerId: uuid('player_id').notNull(),
    position: text('position').notNull(),
    schedule: jsonb('schedule').$type<CardSchedule>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.position] })],
);
