import { bigint, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { gameSources } from '../my-games/schema';
import { schema, time } from '../pg-schema';
import type { GameSite } from './problems';

/** Every game that a source has dealt with. Fetches overlap, and a game that the player removed must not come back. */
export const fetchedGames = schema.table(
  'fetched_games',
  {
    sourceId: uuid('source_id')
      .notNull()
      .references(() => gameSources.id, { onDelete: 'cascade' }),
    /** A hash of its id on the site. */
    key: uuid('key').notNull(),
  },
  (table) => [primaryKey({ columns: [table.sourceId, table.key] })],
);

/** Who may ask a site next, across all replicas. Its times are by the database's clock, but for `pausedUntil`. */
export const siteLocks = schema.table('site_locks', {
  site: text('site').$type<GameSite>().primaryKey(),
  lease: uuid('lease'),
  leaseEndsAt: time('lease_ends_at'),
  /** Until these times, a request of that kind is waiting or expected, and less urgent ones hold back. */
  oneOffUntil: time('one_off_until'),
  newcomerUntil: time('newcomer_until'),
  /** After a 429. */
  pausedUntil: bigint('paused_until', { mode: 'number' }).notNull().default(0),
});
