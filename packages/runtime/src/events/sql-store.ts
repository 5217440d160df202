import { and, asc, eq, gt, max, sql } from 'drizzle-orm';
import { getTableConfig } from 'drizzle-orm/pg-core';
import { changesOf } from '../database/changes';
import { isAnyOf, query, type Database } from '../database/database';
import { isDatabaseDown, isDuplicate } from '../database/errors';
import {
  VersionConflict,
  type EventStore,
  type LogPage,
  type NewEvent,
  type StoredEvent,
  type Unwanted,
} from './store';
import type { EventsTable } from './tables';

const MAX_GROUP = 500;

interface Append {
  stream: string;
  expectedVersion: number;
  events: NewEvent[];
  resolve(): void;
  reject(error: unknown): void;
}

/** The event store on PostgreSQL or PGlite. Appends that are waiting share one commit. */
export class SqlEventStore implements EventStore {
  private waiting: Append[] = [];
  private committing = false;
  private last?: { position: Promise<number>; isOutdated: () => boolean };

  constructor(
    private readonly database: Database,
    private readonly table: EventsTable,
  ) {}

  append(stream: string, expectedVersion: number, events: NewEvent[]): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ stream, expectedVersion, events, resolve, reject });
      if (this.committing) return;
      this.committing = true;
      // PGlite blocks the thread, so a group forms only if the other requests in hand get their turn first.
      setImmediate(() => void this.drain());
    });
  }

  ping(): Promise<void> {
    return this.append('', 0, []);
  }

  readStream(stream: string, afterVersion: number, limit: number): Promise<StoredEvent[]> {
    const { table } = this;
    return this.database.db
      .select()
      .from(table)
      .where(and(eq(table.stream, stream), gt(table.version, afterVersion)))
      .orderBy(asc(table.version))
      .limit(limit);
  }

  async versionOf(stream: string): Promise<number> {
    const { table } = this;
    const [row] = await this.database.db
      .select({ version: max(table.version) })
      .from(table)
      .where(eq(table.stream, stream));
    return row?.version ?? 0;
  }

  async readAll(
    afterPosition: string,
    limit: number,
    unwanted: Unwanted = { types: [], fields: [] },
  ): Promise<LogPage> {
    const data = unwanted.fields.reduce((rest, path) => sql`${rest} #- ${sql.param(path)}::text[]`, sql`data`);
    // The driver's rows are already events. Drizzle's mapping would be a good part of a replay's time.
    const events = await query<StoredEvent & { position: number | string }>(
      this.database.db,
      sql`select position, id, stream, version, type, ${data} as data, metadata from ${this.table}
          where position > ${Number(afterPosition)} and not ${isAnyOf(this.table.type, unwanted.types)}
          order by position limit ${limit}`,
    );
    return { events, position: String(events.at(-1)?.position ?? afterPosition) };
  }

  async waitForEvents(afterPosition: string, signal: AbortSignal): Promise<void> {
    const changes = changesOf(this.database.db);
    while (!signal.aborted) {
      const hasChanged = await changes.watch([this.table]);
      if (!this.last || this.last.isOutdated()) this.last = { position: this.lastPosition(), isOutdated: hasChanged };
      if ((await this.last.position) > Number(afterPosition)) return;
      await changes.until(hasChanged, signal);
    }
  }

  /** The waiting readers share one such query, until an append outdates it. */
  private async lastPosition(): Promise<number> {
    try {
      const [row] = await this.database.db.select({ last: max(this.table.position) }).from(this.table);
      return row?.last ?? 0;
    } catch (error) {
      this.last = undefined;
      throw error;
    }
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) await this.settle(this.takeGroup());
    this.committing = false;
  }

  /** One append for each stream, as a second must see the first's version. */
  private takeGroup(): Append[] {
    const group = new Map<string, Append>();
    this.waiting = this.waiting.filter((append) => {
      if (group.size >= MAX_GROUP || group.has(append.stream)) return true;
      group.set(append.stream, append);
      return false;
    });
    return [...group.values()];
  }

  private async settle(group: Append[]): Promise<void> {
    try {
      const stored = await this.commit(group);
      for (const append of group) {
        if (stored.has(append.stream) || append.events.length === 0) append.resolve();
        else append.reject(new VersionConflict(append.stream, append.expectedVersion));
      }
    } catch (error) {
      if (group.length === 1 || isDatabaseDown(error)) for (const append of group) append.reject(error);
      // One faulty append must not fail the others.
      else for (const append of group) await this.settle([append]);
    }
  }

  /** Stores the appends whose streams are at the expected version, and returns those streams. */
  private async commit(group: Append[]): Promise<Set<string>> {
    const { table } = this;
    const rows = group.flatMap(({ stream, expectedVersion: expected, events }) =>
      events.map((event, index) => ({ ...event, stream, expected, version: expected + index + 1 })),
    );
    // Positions are drawn under this lock, so their order is commit order and no reader can skip one.
    const insert = () =>
      query<{ stream: string }>(
        this.database.db,
        sql`insert into ${table} (id, stream, version, type, data, metadata)
            select id, stream, version, type, data, metadata
            from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
              as new(id uuid, stream text, expected int, version int, type text, data jsonb, metadata jsonb)
            where (select pg_advisory_xact_lock(hashtext(${getTableConfig(table).schema}))) is not null
              and expected = coalesce((select max(version) from ${table} old where old.stream = new.stream), 0)
            order by version
            returning stream`,
      );
    // The statement sees the streams as they were before it waited for the lock. A second try sees who got in first.
    for (let tries = 1; ; tries++) {
      try {
        return new Set((await insert()).map(({ stream }) => stream));
      } catch (error) {
        if (tries === 2 || !isDuplicate(error)) throw error;
      }
    }
  }
}
