import { present } from '@chessdrills/contracts/present';
import { getTableColumns, getTableName, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { query, type Db } from '../database/database';
import { migrateService } from '../database/open';
import type { Service } from '../service';
import { newEpoch, type Storage } from '../storage';
import { appendEvents } from './append-events';
import type { Counts, Entry } from './format';
import { assertServicesStopped, migrationCount, tablesIn } from './inspect';
import { NewerBackup, readBackup } from './read-backup';

const BATCH_SIZE = 500;

const placeOf = (entry: Entry) => `${entry.service}.${'event' in entry ? 'events' : entry.table}`;

/** Loads a backup into an empty target. The file is checked whole before anything is written. */
export async function restore(
  storage: Storage,
  services: Service[],
  file: string,
  onProgress: (share: number) => void,
) {
  const { db } = storage.database;
  const places = new Set<string>();
  const { header, counts } = await readBackup(file, (entry) => void places.add(placeOf(entry)));
  await assertServicesStopped(storage.database);
  await assertEmpty(storage, services);

  for (const { name, records, log } of services) {
    await migrateService(storage.database, name);
    if ((header.migrations[name] ?? 0) > (await migrationCount(db, name))) throw new NewerBackup();
    for (const table of log ? [...records, log.events] : records) places.delete(`${name}.${getTableName(table)}`);
  }
  if (places.size > 0) throw new NewerBackup();

  const logs = services.flatMap(({ log }) => log ?? []);
  // No server starts on these rows, so a restore that is cut off cannot pass for a whole one.
  for (const { state } of logs) await db.insert(state).values({ epoch: newEpoch(), store: 'restoring' });
  await load(storage, services, file, counts, onProgress);
  for (const { name } of services) await resumeNumbering(db, name);
  await db.transaction(async (tx) => {
    for (const { state } of logs) await tx.update(state).set({ store: storage.storeKind });
  });
  return counts;
}

async function assertEmpty(storage: Storage, services: Service[]): Promise<void> {
  const { db } = storage.database;
  const notEmpty = (where: string) => new Error(`A restore needs an empty target, and ${where} already holds data.`);
  for (const { name, log } of services) {
    for (const table of await tablesIn(db, name)) {
      const anyRow = sql`select 1 from ${sql.identifier(name)}.${sql.identifier(table)} limit 1`;
      if (table !== 'migrations' && (await query(db, anyRow)).length > 0) throw notEmpty('this database');
    }
    if (!log || storage.storeKind === 'sql') continue;
    if ((await storage.eventStore(name, log).readAll('', 1)).events.length > 0) throw notEmpty('this KurrentDB');
  }
}

async function load(
  storage: Storage,
  services: Service[],
  file: string,
  counts: Counts,
  onProgress: (share: number) => void,
) {
  let batch: Entry[] = [];
  let done = 0;
  async function flush() {
    const [first] = batch;
    if (!first) return;
    const { log, records } = present(services.find(({ name }) => name === first.service));
    if ('row' in first) {
      const rows = batch.flatMap((entry) => ('row' in entry ? [entry.row] : []));
      const table = present(records.find((table) => getTableName(table) === first.table));
      await insertBackedUp(storage.database.db, table, rows);
    } else if (log) {
      const events = batch.flatMap((entry) => ('event' in entry ? entry.event : []));
      await appendEvents(storage.eventStore(first.service, log), events);
    }
    onProgress((done += batch.length) / (counts.events + counts.records));
    batch = [];
  }
  await readBackup(file, async (entry) => {
    if (batch.length === BATCH_SIZE || placeOf(batch[0] ?? entry) !== placeOf(entry)) await flush();
    batch.push(entry);
  });
  await flush();
}

/** A column that was added since the backup takes its default, and one that was dropped since is left out. */
async function insertBackedUp(db: Db, table: PgTable, rows: Record<string, unknown>[]): Promise<void> {
  const names = Object.values(getTableColumns(table)).map(({ name }: { name: string }) => name);
  const columns = sql.join(
    names.filter((name) => name in (rows[0] ?? {})).map((name) => sql.identifier(name)),
    sql`, `,
  );
  await db.execute(
    sql`insert into ${table} (${columns}) select ${columns} from jsonb_populate_recordset(null::${table}, ${JSON.stringify(rows)}::text::jsonb)`,
  );
}

/** Restored rows bring their own numbers, which a new row must not be given again. */
async function resumeNumbering(db: Db, schema: string): Promise<void> {
  const numbered = await query<{ table_name: string; column_name: string }>(
    db,
    sql`select table_name, column_name from information_schema.columns where table_schema = ${schema} and identity_generation = 'BY DEFAULT'`,
  );
  for (const { table_name: table, column_name: column } of numbered) {
    await db.execute(
      sql`select setval(pg_get_serial_sequence(${`${schema}.${table}`}, ${column}), max(${sql.identifier(column)})) from ${sql.identifier(schema)}.${sql.identifier(table)}`,
    );
  }
}
