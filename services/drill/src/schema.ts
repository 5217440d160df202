import type { List, ListRules } from '@chessdrills/drills';
import {
  checkpointsTable,
  erasuresTable,
  eventsTable,
  logStateTable,
  membersTable,
  parkedTable,
  progressTable,
  receiptsTable,
  snapshotsTable,
} from '@chessdrills/runtime';
import { bigint, boolean, index, jsonb, text, uuid } from 'drizzle-orm/pg-core';
import { schema } from './pg-schema';

export * from './cards/schema';
export * from './openings/schema';
export * from './progress/schema';
export * from './ratings/schema';
export * from './sets/schema';
export * from './uploads/schema';

const millis = (name: string) => bigint(name, { mode: 'number' }).notNull();

export const events = eventsTable(schema);
export const logState = logStateTable(schema);
export const receipts = receiptsTable(schema);
export const snapshots = snapshotsTable(schema);
export const progress = progressTable(schema);
export const parked = parkedTable(schema);
export const checkpoints = checkpointsTable(schema);
export const members = membersTable(schema);
export const erasures = erasuresTable(schema);

/** The rules of each list that an operator has changed. */
export const listRules = schema.table('list_rules', {
  list: text('list').$type<List>().primaryKey(),
  rules: jsonb('rules').$type<ListRules>().notNull(),
});

/** When each open ranked question times out. */
export const deadlines = schema.table(
  'deadlines',
  { playerId: uuid('player_id').primaryKey(), deadline: millis('deadline') },
  (table) => [index().on(table.deadline)],
);

/** One row, which every replica updates. */
export const heartbeat = schema.table('heartbeat', {
  only: boolean('only_row').primaryKey().default(true),
  lastPing: millis('last_ping'),
  lastOutageEnd: millis('last_outage_end'),
});

export const outages = schema.table('outages', { start: millis('started'), end: millis('ended').primaryKey() });
