import { present } from '@chessdrills/contracts/present';
import { getTableName, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { query, type Db } from '../database/database';
import type { EventStore, StoredEvent } from '../events/store';
import type { Service } from '../service';
import type { Storage } from '../storage';
import { withEmbeddedSnapshot } from './embedded-snapshot';
import { BACKUP_FORMAT, type Counts, type Header } from './format';
import { migrationCount, tablesIn } from './inspect';
import { withServerSnapshot, type Snapshot } from './snapshot';

/** A page is kept small, as the embedded database blocks the thread while it reads one. */
const PAGE = { events: 250, blocks: 25, mostRows: 1_000, bytes: 256 * 1024 };

/** Takes some whole lines of the backup, and resolves when there is room for more. */
export type Write = (text: string) => Promise<void>;

interface RecordTable {
  service: string;
  table: PgTable;
}

/** A log, and how far it has been written. */
interface LogReader {
  service: string;
  events: PgTable;
  store: EventStore;
  position: string;
}

/** Writes a backup's lines: every record and event as at one instant. Views and checkpoints follow from those. */
export async function writeContents(storage: Storage, services: Service[], write: Write): Promise<void> {
  const { header, records, logs } = await survey(storage, services);
  const counts: Counts = { events: 0, records: 0 };
  const add = (kind: keyof Counts, lines: string[]) => {
    counts[kind] += lines.length;
    return write(lines.map((line) => `${line}\n`).join(''));
  };
  await write(`${JSON.stringify(header)}\n`);

  // KurrentDB has no snapshot. Its logs are read first, so that little is left to read while changes to records wait.
  const apart = storage.storeKind !== 'sql';
  if (apart) for (const log of logs) for await (const lines of eventLines(log)) await add('events', lines);
  async function mark(db: Db) {
    const [blocks, ends, rest] = [new Map<PgTable, number>(), new Map<LogReader, number>(), [] as string[]];
    for (const record of records) blocks.set(record.table, await blocksOf(db, record));
    for (const log of logs) {
      if (apart) for await (const lines of eventLines(log)) rest.push(...lines);
      else ends.set(log, await lastPosition(db, log));
    }
    return { blocks, ends, rest };
  }

  const withSnapshot = storage.database.shared ? withServerSnapshot : withEmbeddedSnapshot;
  const request = { tables: records.map(({ table }) => table), mark, holdWrites: apart };
  const { ends, rest } = await withSnapshot(storage.database, request, async (snapshot) => {
    for (const record of records) {
      const blocks = present(snapshot.mark.blocks.get(record.table));
      for await (const lines of rowLines(snapshot, record, blocks)) await add('records', lines);
    }
    return snapshot.mark;
  });

  // A log only grows, so it needs no snapshot to be read up to where it then ended.
  await add('events', rest);
  for (const [log, end] of ends) for await (const lines of eventLines(log, end)) await add('events', lines);
  await write(`${JSON.stringify({ end: counts })}\n`);
}

/** A backup does not migrate, so it may meet an older schema. */
async function survey(storage: Storage, services: Service[]) {
  const { db } = storage.database;
  const header: Header = { chessdrillsBackup: BACKUP_FORMAT, createdAt: new Date().toISOString(), migrations: {} };
  const [records, logs] = [[] as RecordTable[], [] as LogReader[]];
  for (const { name: service, log, ...owned } of services) {
    header.migrations[service] = await migrationCount(db, service);
    const existing = await tablesIn(db, service);
    const exists = (table: PgTable) => existing.has(getTableName(table));
    records.push(...owned.records.filter(exists).map((table) => ({ service, table })));
    if (!log || !exists(log.events)) continue;
    // Without KURRENTDB_URL, a site that uses it would seem to have no events.
    await storage.epochOf(log);
    logs.push({ service, events: log.events, store: storage.eventStore(service, log), position: '' });
  }
  if (records.length === 0) throw new Error('This database holds no Chess Drills data.');
  return { header, records, logs };
}

async function blocksOf(db: Db, { service, table }: RecordTable): Promise<number> {
  const bytes = sql`pg_relation_size(${`${service}.${getTableName(table)}`}::text::regclass)`;
  const [size] = await query<{ blocks: number }>(
    db,
    sql`select (${bytes} / current_setting('block_size')::int)::int as blocks`,
  );
  return present(size).blocks;
}

async function lastPosition(db: Db, { events }: LogReader): Promise<number> {
  const [last] = await query<{ position: string }>(
    db,
    sql`select coalesce(max(position), 0)::text as position from ${events}`,
  );
  return Number(present(last).position);
}

/** Pages by the rows' physical place. A row can be of any size, so each page's length follows from the last one's bytes. */
async function* rowLines(snapshot: Snapshot<unknown>, { service, table }: RecordTable, blocks: number) {
  const start = `{"service":"${service}","table":"${getTableName(table)}","row":`;
  for (let block = 0, after = '(0,0)', limit = 8; block < blocks;) {
    const before = `(${block + PAGE.blocks},0)`;
    const rows = await query<{ at: string; row: string }>(
      snapshot.db,
      sql`select place::text as at, row::text from (${snapshot.rowsBetween(table, after, before, limit)}) found order by place`,
    );
    yield rows.map(({ row }) => `${start}${row}}`);
    const last = rows[limit - 1];
    after = last?.at ?? before;
    if (!last) block += PAGE.blocks;
    const bytes = rows.reduce((sum, { row }) => sum + row.length, 0);
    if (bytes > 0) limit = Math.min(Math.ceil((PAGE.bytes * rows.length) / bytes), 4 * limit, PAGE.mostRows);
  }
}

/** Reads on to the log's end, or to a position of the SQL store, whose events carry theirs. */
async function* eventLines(log: LogReader, end = Infinity) {
  for (let more = true; more;) {
    const page = await log.store.readAll(log.position, PAGE.events);
    const events = page.events.filter(({ position = 0 }: StoredEvent & { position?: number }) => position <= end);
    yield events.map(({ id, stream, version, type, data, metadata }) =>
      JSON.stringify({ service: log.service, event: { id, stream, version, type, data, metadata } }),
    );
    log.position = page.position;
    more = events.length === PAGE.events;
  }
}
