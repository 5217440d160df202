import { sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Database, Db } from '../database/database';

/** The rows of some tables as they were at one instant, while the site goes on changing them. */
export interface Snapshot<Mark> {
  db: Db;
  /** What was noted at that instant. */
  mark: Mark;
  /** A query for the rows that lay after one physical place and before another: their `place`, and each as `row`. */
  rowsBetween(table: PgTable, after: string, before: string, limit: number): SQL;
}

export interface SnapshotRequest<Mark> {
  tables: PgTable[];
  /** Runs at the snapshot's instant. */
  mark(db: Db): Promise<Mark>;
  /** Whether changes to the tables must wait until `mark` is done, as it reads what the snapshot does not cover. */
  holdWrites: boolean;
}

export const isBetween = (place: SQL, after: string, before: string) =>
  sql`${place} > ${after}::tid and ${place} < ${before}::tid`;

/** The limit comes before the conversion, which is most of the work. */
export function tableRows(table: PgTable, where: SQL, limit: number): SQL {
  return sql`select place, to_jsonb(whole) as row
             from (select ctid as place, t as whole from ${table} t where ${where} order by ctid limit ${limit}) page`;
}

/** On a PostgreSQL server, a snapshot is one long transaction. */
export function withServerSnapshot<Mark, T>(
  { db }: Database,
  { tables, holdWrites, ...request }: SnapshotRequest<Mark>,
  work: (snapshot: Snapshot<Mark>) => Promise<T>,
): Promise<T> {
  const all = sql.join(tables, sql`, `);
  return db.transaction(
    async (tx) => {
      // Locks come before the first query, which fixes the instant. This one keeps the rows in their places.
      await tx.execute(sql`lock table ${all} in access share mode`);
      if (holdWrites) await tx.execute(sql`savepoint unheld`).then(() => lockOutWrites(tx, all));
      await tx.execute(sql`select 1`);
      const mark = await request.mark(tx);
      if (holdWrites) await tx.execute(sql`rollback to unheld`);
      const rowsBetween: Snapshot<Mark>['rowsBetween'] = (table, after, before, limit) =>
        tableRows(table, isBetween(sql`ctid`, after, before), limit);
      return work({ db: tx, mark, rowsBetween });
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}

const LOCK_TRIES = 20;

/** It gives way before PostgreSQL looks for a deadlock, so that a player's change is never the one to fail. */
async function lockOutWrites(tx: Db, tables: SQL): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      await tx.execute(sql`set local lock_timeout = '200ms'`);
      return void (await tx.execute(sql`lock table ${tables} in share mode`));
    } catch (error) {
      if (tries === LOCK_TRIES) throw error;
      await tx.execute(sql`rollback to unheld`);
    }
  }
}
