import type { Motif } from '@chessdrills/chess';
import type { Digest, GameReview, MistakeCard, PlayedGame } from '@chessdrills/drills';
import type { Color } from 'chessops';
import { boolean, index, integer, jsonb, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { counter, schema, time } from '../pg-schema';
import type { Cursor } from '../sites/fetch/cursor';

/** A name on lichess or chess.com, or a name in the player's files. */
export const gameSources = schema.table(
  'game_sources',
  {
    id: uuid('id').primaryKey(),
    playerId: uuid('player_id').notNull(),
    site: text('site').$type<'lichess' | 'chesscom' | 'file'>().notNull(),
    /** Empty for pasted games that name nobody. */
    username: text('username').notNull(),
    usernameKey: text('username_key').notNull(),
    createdAt: time('created_at').notNull(),
    state: text('state').$type<'fetching' | 'idle'>().notNull(),
    /** When a fetch last ran to its end, or a file was last added. */
    fetchedAt: time('fetched_at'),
    /** Why the latest fetch fell short. The words are chosen when it is shown. */
    problem: text('problem'),
    /** Where the next fetch goes on from. */
    cursor: jsonb('cursor').$type<Cursor>(),
    /** When it is fetched again unasked, if the player is still active. */
    nextFetchAt: time('next_fetch_at'),
    /** When the player was last here, to within an hour. */
    activeAt: time('active_at'),
    /** Games of a variant that the site sent. */
    variants: counter('variants'),
  },
  (table) => [
    unique().on(table.playerId, table.site, table.usernameKey),
    index().on(table.nextFetchAt),
    index().on(table.state),
  ],
);
export type SourceRow = typeof gameSources.$inferSelect;

export const ownGames = schema.table(
  'own_games',
  {
    id: uuid('id').primaryKey(),
    playerId: uuid('player_id').notNull(),
    sourceId: uuid('source_id')
      .notNull()
      .references(() => gameSources.id, { onDelete: 'cascade' }),
    /** A hash of its `gameIdentity`. */
    fingerprint: uuid('fingerprint').notNull(),
    side: text('side').$type<Color>().notNull(),
    playedAt: time('played_at'),
    addedAt: time('added_at').notNull(),
    /** Among the games that were added with it. It orders those of one date, the newest first. */
    place: counter('place'),
    /** `makingCards` has its review, and is then `reviewed`. */
    state: text('state').$type<'waiting' | 'makingCards' | 'reviewed' | 'failed'>().notNull(),
    /** Tries at its review, or at its cards, that have failed. */
    failures: counter('failures'),
    game: jsonb('game').$type<PlayedGame>().notNull(),
    /** These three are null until it is reviewed. The number counts the player's reviews from 1. */
    reviewNumber: integer('review_number'),
    review: jsonb('review').$type<GameReview>(),
    digest: jsonb('digest').$type<Digest>(),
  },
  (table) => [
    unique().on(table.playerId, table.fingerprint),
    index('own_games_newest').on(table.playerId, table.playedAt.desc(), table.addedAt.desc(), table.place, table.id),
    index('own_games_queue').on(table.playerId, table.state, table.playedAt.desc(), table.addedAt.desc(), table.place),
    index().on(table.playerId, table.reviewNumber),
    index().on(table.sourceId),
  ],
);
export type OwnGameRow = typeof ownGames.$inferSelect;

/** Games that the player has removed, which a fetch must not bring back. */
export const removedGames = schema.table(
  'removed_games',
  {
    playerId: uuid('player_id').notNull(),
    fingerprint: uuid('fingerprint').notNull(),
    sourceId: uuid('source_id')
      .notNull()
      .references(() => gameSources.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.fingerprint] }), index().on(table.sourceId)],
);

/** A mistake with a clear answer. Drill keeps its schedule. */
export const mistakeCards = schema.table(
  'mistake_cards',
  {
    id: uuid('id').primaryKey(),
    playerId: uuid('player_id').notNull(),
    gameId: uuid('game_id')
      .notNull()
      .references(() => ownGames.id, { onDelete: 'cascade' }),
    ply: integer('ply').notNull(),
    /** The main one. */
    motif: text('motif').$type<Motif>(),
    isDropped: boolean('is_dropped').notNull().default(false),
    card: jsonb('card').$type<MistakeCard>().notNull(),
  },
  (table) => [unique().on(table.gameId, table.ply), index().on(table.playerId)],
);

/** It outlives the games, so that removing them buys no more reviews. */
export const reviewAllowances = schema.table(
  'review_allowances',
  {
    playerId: uuid('player_id').primaryKey(),
    /** How many reviews the account has ever had. */
    used: counter('used'),
    /** The UTC day, counted from 1970, on which `usedThatDay` of them were. */
    day: counter('day'),
    usedThatDay: counter('used_that_day'),
    /** What the player's waiting games are held up by, besides their turn. */
    heldBy: text('held_by').$type<'allowance' | 'engine'>(),
    /** Raised whenever games are removed, which outdates a report that is kept in memory. */
    removals: counter('removals'),
  },
  (table) => [index().on(table.heldBy)],
);
