// The embedded database has one session, so a transaction that lasted for a backup would stop the site. Instead, a trigger
// sets aside each row that is changed or deleted meanwhile, and rows written since are told by their transaction's id.
import { present } from '@chessdrills/contracts/present';
import { sql, type SQL } from 'drizzle-orm';
import { getTableConfig, type PgTable } from 'drizzle-orm/pg-core';
import { randomBytes } from 'node:crypto';
import { query, type Database, type Db } from '../database/database';
import { unlessDiskFull } from '../database/errors';
import { isBetween, tableRows, type Snapshot, type SnapshotRequest } from './snapshot';

/** Finds the schemas in which rows are set aside. */
export const SNAPSHOT_SCHEMAS = "select nspname as name from pg_namespace where nspname ~ '^snapshot_[0-9a-f]{8}$'";

const inUse = new Set<string>();

/** Drops what a crash or a full disk has left of earlier snapshots. */
export async function dropEndedSnapshots({ db, shared }: Database): Promise<void> {
  if (shared) return;
  for (const { name } of await query<{ name: string }>(db, sql.raw(SNAPSHOT_SCHEMAS))) {
    if (!inUse.has(name))
      await db.execute(sql`drop schema if exists ${sql.identifier(name)} cascade`).catch(unlessDiskFull);
  }
}

async function nextTransaction(db: Db): Promise<string> {
  const [row] = await query<{ id: string }>(db, sql`select pg_snapshot_xmax(pg_current_snapshot())::xid::text as id`);
  return present(row).id;
}

/** An age is negative for a savepoint of the transaction in hand, and again once ids have wrapped around. */
const predates = (xmin: string, transaction: string) =>
  sql.raw(`age(${xmin}) not between -1000000 and age('${transaction}'::xid)`);

async function setAsideChanges(tx: Db, name: string, tables: PgTable[], transaction: string): Promise<void> {
  const schema = sql.identifier(name);
  await tx.execute(sql`create schema ${schema}`);
  await tx.execute(
    sql`create table ${schema}.rows (relation oid, place tid, row jsonb, primary key (relation, place))`,
  );
  await tx.execute(
    sql`create function ${schema}.set_aside() returns trigger language plpgsql as
        $$ begin insert into ${schema}.rows values (tg_relid, old.ctid, to_jsonb(old)); return null; end $$`,
  );
  for (const table of tables) {
    await tx.execute(
      sql`create trigger ${schema} after update or delete on ${table} for each row
          when (${predates('old.xmin', transaction)}) execute function ${schema}.set_aside()`,
    );
  }
}

function rowsAsBefore(name: string, transaction: string): Snapshot<never>['rowsBetween'] {
  return (table, after, before, limit) => {
    const between = (place: SQL) => isBetween(place, after, before);
    const unchanged = tableRows(table, sql`${between(sql`ctid`)} and ${predates('xmin', transaction)}`, limit);
    const { schema, name: relation } = getTableConfig(table);
    return sql`${unchanged} union all
               (select place, row from ${sql.identifier(name)}.rows
                where relation = ${`${schema}.${relation}`}::text::regclass and ${between(sql`place`)}
                order by place limit ${limit})
               order by place limit ${limit}`;
  };
}

export async function withEmbeddedSnapshot<Mark, T>(
  database: Database,
  request: SnapshotRequest<Mark>,
  work: (snapshot: Snapshot<Mark>) => Promise<T>,
): Promise<T> {
  const { db } = database;
  const name = `snapshot_${randomBytes(4).toString('hex')}`;
  inUse.add(name);
  try {
    const snapshot = await db
      .transaction(async (tx) => {
        const transaction = await nextTransaction(tx);
        await setAsideChanges(tx, name, request.tables, transaction);
        return { db, mark: await request.mark(tx), rowsBetween: rowsAsBefore(name, transaction) };
      })
      .catch(unlessDiskFull);
    return await (snapshot ? work(snapshot) : whileReadOnly(db, request, work));
  } finally {
    inUse.delete(name);
    // The next start drops it, if the database has closed.
    await dropEndedSnapshots(database).catch(() => undefined);
  }
}

/** On a full disk nothing can be set aside, and nothing changes either. */
async function whileReadOnly<Mark, T>(
  db: Db,
  request: SnapshotRequest<Mark>,
  work: (snapshot: Snapshot<Mark>) => Promise<T>,
): Promise<T> {
  const transaction = await nextTransaction(db);
  const result = await work({
    db,
    mark: await request.mark(db),
    rowsBetween: (table, after, before, limit) => tableRows(table, isBetween(sql`ctid`, after, before), limit),
  });
  if ((await nextTransaction(db)) === transaction) return result;
  throw new Error('The disk was full as the backup began, and the site has changed since. Back up again.');
}
