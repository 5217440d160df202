import { bigint, index, integer, jsonb, primaryKey, text, timestamp, uuid, type PgSchema } from 'drizzle-orm/pg-core';

const bigNumber = (name: string) => bigint(name, { mode: 'number' });

/** A service's unfinished jobs. Backups leave them out, as a start queues again whatever the records still need. */
export function jobsTable(schema: PgSchema) {
  return schema.table(
    'jobs',
    {
      kind: text('kind').notNull(),
      /** The id of the record that it works on. */
      key: text('key').notNull(),
      /** Of the code that can run it. */
      version: integer('version').notNull().default(1),
      /** The player it is for, where players take turns. */
      ownerId: uuid('owner_id'),
      /** Its place in the queue. */
      turn: bigNumber('turn').generatedByDefaultAsIdentity(),
      /** By the service's clock. */
      notBefore: bigNumber('not_before').notNull().default(0),
      /** Names the one run that may write. */
      lease: uuid('lease'),
      /** By the database's clock, which the replicas share. */
      leaseEndsAt: timestamp('lease_ends_at', { withTimezone: true }),
      /** Runs begun since it last got further than before. */
      attempts: integer('attempts').notNull().default(0),
      checkpoint: jsonb('checkpoint'),
      /** The furthest that any run has got. */
      done: bigNumber('done').notNull().default(0),
      total: bigNumber('total').notNull().default(0),
    },
    (table) => [primaryKey({ columns: [table.key, table.kind] }), index().on(table.turn)],
  );
}
export type JobsTable = ReturnType<typeof jobsTable>;
export type JobRow = JobsTable['$inferSelect'];
