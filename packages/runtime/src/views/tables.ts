import { boolean, integer, primaryKey, text, timestamp, type PgSchema } from 'drizzle-orm/pg-core';

/** How far each view has got in each stream. It changes in the transaction that holds the effect. */
export function progressTable(schema: PgSchema) {
  return schema.table(
    'view_progress',
    {
      view: text('view').notNull(),
      stream: text('stream').notNull(),
      version: integer('version').notNull(),
      /** The build that made the stream's rows. With no default, a release that knows no builds cannot write. */
      build: integer('build').notNull(),
    },
    (table) => [primaryKey({ columns: [table.view, table.stream] })],
  );
}

/** Streams that a view has set aside, because it could not apply one of their events. */
export function parkedTable(schema: PgSchema) {
  return schema.table(
    'view_parked',
    {
      view: text('view').notNull(),
      stream: text('stream').notNull(),
      cause: text('cause').notNull(),
      parkedAt: timestamp('parked_at', { withTimezone: true }).notNull().defaultNow(),
      retryRequestedAt: timestamp('retry_requested_at', { withTimezone: true }),
    },
    (table) => [primaryKey({ columns: [table.view, table.stream] })],
  );
}

/** Each view's version, and how far it has got in its log. */
export function checkpointsTable(schema: PgSchema) {
  return schema.table('checkpoints', {
    reader: text('reader').primaryKey(),
    cursor: text('cursor').notNull(),
    /** The highest version of the view that has started. */
    version: integer('version').notNull().default(1),
    /** Each rebuild raises it, which makes every stream's rows stale. */
    build: integer('build').notNull().default(1),
    /** How far the rebuild has got in the log. Null unless one is under way. */
    rebuildCursor: text('rebuild_cursor'),
    /** Whether it has reached the end of the log since its tables were last empty. */
    filled: boolean('filled').notNull().default(false),
  });
}
type CheckpointsTable = ReturnType<typeof checkpointsTable>;
export type ViewState = CheckpointsTable['$inferSelect'];

export interface ViewTables {
  progress: ReturnType<typeof progressTable>;
  parked: ReturnType<typeof parkedTable>;
  checkpoints: CheckpointsTable;
}
