import type { Color } from 'chessops';
import { bigint, boolean, doublePrecision, index, integer, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { schema } from '../pg-schema';

const millis = (name: string) => bigint(name, { mode: 'number' }).notNull();

/** A record. */
export const repertoires = schema.table(
  'repertoires',
  {
    id: uuid('id').primaryKey(),
    playerId: uuid('player_id').notNull(),
    /** Counts up through a player's repertoires, in the order in which they are learnt. */
    place: integer('place').notNull(),
    name: text('name').notNull(),
    colour: text('colour').$type<Color>().notNull(),
    /** The starter set or named line that it is. Null for an upload. */
    origin: text('origin'),
    pgn: text('pgn').notNull(),
    /** A Book as JSON, so that no question has to wait for the PGN to be read. */
    book: text('book').notNull(),
    positions: integer('positions').notNull(),
    /** Goes up whenever the book changes. */
    revision: integer('revision').notNull(),
  },
  (table) => [unique().on(table.playerId, table.origin)],
);

/** A view: each position that a player has answered in, with its schedule. */
export const openingCards = schema.table(
  'opening_cards',
  {
    playerId: uuid('player_id').notNull(),
    key: text('key').notNull(),
    due: millis('due'),
    seenAt: millis('seen_at'),
    missed: boolean('missed').notNull(),
    answers: integer('answers').notNull(),
    recalled: integer('recalled').notNull(),
    millis: millis('millis'),
    stability: doublePrecision('stability').notNull(),
    difficulty: doublePrecision('difficulty').notNull(),
    scheduledAt: millis('scheduled_at'),
    /** The version of the player's stream that last changed it, or 0 if that came before this was kept. */
    version: integer('version').notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.key] }), index().on(table.playerId, table.version)],
);
