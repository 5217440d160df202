import { present } from '@chessdrills/contracts/present';
import { getTableName, sql } from 'drizzle-orm';
import { getTableConfig, type PgTable } from 'drizzle-orm/pg-core';
import { query, type Db } from './database';

/** Each notification on it names a table that a committed transaction has changed. */
export const CHANGES_CHANNEL = 'chessdrills_changes';
/** How often a condition that only time can meet is looked at. */
const TICK_MILLIS = 1_000;

const schemaOf = (table: PgTable) => getTableConfig(table).schema ?? 'public';
const nameOf = (table: PgTable) => `${schemaOf(table)}.${getTableName(table)}`;

const byDatabase = new WeakMap<Db, TableChanges>();

/** Of a database itself, not of a transaction. */
export const changesOf = (db: Db): TableChanges => present(byDatabase.get(db));

/** Tells when tables change, whichever process writes to them, so that an idle one need not ask. */
export class TableChanges {
  private readonly watched = new Map<PgTable, Promise<string>>();
  private readonly counts = new Map<string, number>();
  private changesToAll = 0;
  private readonly waiters = new Set<() => void>();
  private ticker?: NodeJS.Timeout;

  /** `listen` is called before the first table is watched. */
  constructor(
    private readonly db: Db,
    private readonly listen?: () => void,
  ) {
    byDatabase.set(db, this);
  }

  /** Call it before reading the tables. What it returns says whether any of them may have changed since. */
  async watch(tables: PgTable[]): Promise<() => boolean> {
    const names = await Promise.all(tables.map((table) => this.watched.get(table) ?? this.beginWatching(table)));
    const count = () => names.reduce((sum, name) => sum + (this.counts.get(name) ?? 0), this.changesToAll);
    const before = count();
    return () => count() !== before;
  }

  /** Waits for a condition, or the signal. The condition is tested at every change, and once a second. */
  until(isMet: () => boolean, signal: AbortSignal): Promise<void> {
    this.ticker ??= setInterval(() => this.wake(), TICK_MILLIS).unref();
    return new Promise((resolve) => {
      const test = () => {
        if (!signal.aborted && !isMet()) return;
        this.waiters.delete(test);
        signal.removeEventListener('abort', test);
        resolve();
      };
      this.waiters.add(test);
      signal.addEventListener('abort', test);
      test();
    });
  }

  /** Takes a notification. With no name, some may have been missed, and every table counts as changed. */
  announce(name?: string): void {
    if (name === undefined) this.changesToAll++;
    else this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
    this.wake();
  }

  close(): void {
    clearInterval(this.ticker);
  }

  private wake(): void {
    for (const test of this.waiters) test();
  }

  private beginWatching(table: PgTable): Promise<string> {
    this.listen?.();
    const watching = addTriggers(this.db, table).then(() => nameOf(table));
    this.watched.set(table, watching);
    watching.catch(() => this.watched.delete(table));
    return watching;
  }
}

/** Made on first use and not by a migration, so that a loop cannot watch a table that never tells. */
async function addTriggers(db: Db, table: PgTable): Promise<void> {
  const find = sql`select from pg_trigger where tgrelid = ${nameOf(table)}::text::regclass and tgname = 'notify_rows'`;
  if ((await query(db, find)).length > 0) return;
  const notify = sql`${sql.identifier(schemaOf(table))}.notify_change()`;
  await db.transaction(async (tx) => {
    // Replicas that start together take turns.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('chessdrills triggers'))`);
    if ((await query(tx, find)).length > 0) return;
    await tx.execute(sql`create or replace function ${notify} returns trigger language plpgsql as $$ begin
      perform pg_notify('${sql.raw(CHANGES_CHANNEL)}', tg_table_schema || '.' || tg_table_name);
      return null;
    end $$`);
    // By row, so that a statement that finds nothing to change wakes nobody.
    await tx.execute(
      sql`create trigger notify_rows after insert or update or delete on ${table} for each row execute function ${notify}`,
    );
    await tx.execute(sql`create trigger notify_truncate after truncate on ${table} execute function ${notify}`);
  });
}
