import type { Event } from '@chessdrills/contracts/log';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { excluded, insertRows, isAnyOf, type Db } from '../database/database';
import { isDatabaseDown, withoutQuery } from '../database/errors';
import type { Logger } from '../logger';
import type { ReadEvents } from './follow';
import { forgetPlayer } from './player-rows';
import type { ViewTables } from './tables';
import type { View } from './view';

/** A failure of the view's own code or data, which delivering the event again would only repeat. */
class Poison extends Error {}

/** Makes at-least-once delivery count exactly once: drops repeats, fills gaps, and parks what cannot be applied. */
export class Projector {
  constructor(
    readonly view: View,
    private readonly db: Db,
    private readonly tables: ViewTables,
    private readonly readEvents: ReadEvents,
    private readonly logger: Logger,
    private readonly count: (outcome: 'applied' | 'repeat' | 'gap', events: number) => void,
  ) {}

  /** Takes events in any order and any number of times. Throws only if they must be delivered again. */
  async deliver(events: Event[]): Promise<void> {
    for (const stream of await this.applyOrPark(events)) await this.catchUp(stream);
  }

  /** Brings one stream up to date from the log itself. */
  async catchUp(stream: string, signal?: AbortSignal): Promise<void> {
    for (let afterVersion = await this.versionOf(stream), more = true; more;) {
      const page = await this.readEvents({ stream, afterVersion }, signal);
      await this.applyOrPark(page.events);
      ({ version: afterVersion, more } = page);
    }
  }

  /** Swaps a player's rows for what their whole stream gives, in one transaction. If that fails, the old ones stay. */
  async replace(stream: string, signal: AbortSignal): Promise<void> {
    const known = await this.versionOf(stream);
    const pages: Event[][] = [];
    for (let afterVersion = 0; ;) {
      const page = await this.readEvents({ stream, afterVersion }, signal);
      if (page.events.length > 0) pages.push(page.events);
      afterVersion = page.version;
      try {
        if (!page.more && (await this.db.transaction((tx) => this.swap(tx, stream, pages, known)))) return;
      } catch (error) {
        if (!(error instanceof Poison)) throw error;
        return this.park(stream, `Rebuilding: ${error.message}`);
      }
    }
  }

  /** Sets a stream aside whole, so that its order holds. */
  async park(stream: string, cause: string): Promise<void> {
    const { parked } = this.tables;
    const { name: view } = this.view;
    await this.db
      .insert(parked)
      .values({ view, stream, cause })
      .onConflictDoUpdate({ target: [parked.view, parked.stream], set: { cause, retryRequestedAt: null } });
    this.logger.error({ view, stream, cause }, 'Stream parked');
  }

  /** Tries again the parked streams that an operator has asked for. One that fails is parked anew. */
  async retryParked(): Promise<void> {
    const { parked } = this.tables;
    const requested = and(eq(parked.view, this.view.name), isNotNull(parked.retryRequestedAt));
    for (const { stream } of await this.db.select().from(parked).where(requested)) {
      await this.catchUp(stream);
      await this.db.delete(parked).where(and(requested, eq(parked.stream, stream)));
    }
  }

  parkedCount(): Promise<number> {
    return this.db.$count(this.tables.parked, eq(this.tables.parked.view, this.view.name));
  }

  /** Whether each of the events is applied, or in a parked stream. */
  async hasHandled(events: Event[]): Promise<boolean> {
    const { progress, parked } = this.tables;
    const streams = events.map(({ stream }) => stream);
    const applied = await this.db.select().from(progress).where(this.at(progress, streams));
    const versions = new Map(applied.map(({ stream, version }) => [stream, version]));
    for (const row of await this.db.select().from(parked).where(this.at(parked, streams))) {
      versions.set(row.stream, row.retryRequestedAt ? 0 : Infinity);
    }
    return events.every(({ stream, version }) => version <= (versions.get(stream) ?? 0));
  }

  /** Returns the streams that have a gap. A batch that fails is halved until the event at fault stands alone. */
  private async applyOrPark(events: Event[]): Promise<Set<string>> {
    const [first] = events;
    if (!first) return new Set();
    try {
      return await this.apply(events);
    } catch (error) {
      if (!(error instanceof Poison)) throw error;
      if (events.length === 1) {
        await this.park(first.stream, `Event ${first.version}: ${error.message}`);
        return new Set();
      }
      const half = Math.ceil(events.length / 2);
      return new Set([
        ...(await this.applyOrPark(events.slice(0, half))),
        ...(await this.applyOrPark(events.slice(half))),
      ]);
    }
  }

  private async apply(events: Event[]): Promise<Set<string>> {
    const gaps = new Set<string>();
    const due: Event[] = [];
    let repeats = 0;
    await this.db.transaction(async (tx) => {
      const versions = await this.lockStreams(tx, events);
      for (const event of events) {
        const version = versions.get(event.stream);
        if (version === undefined) continue;
        if (event.version <= version) repeats++;
        else if (event.previousVersion > version) gaps.add(event.stream);
        else {
          due.push(event);
          versions.set(event.stream, event.version);
        }
      }
      if (due.length === 0) return;
      await this.applyToView(tx, due);
      await this.saveVersions(tx, versions);
    });
    this.count('applied', due.length);
    this.count('repeat', repeats);
    this.count('gap', gaps.size);
    for (const { stream, version, requestId } of due) {
      this.logger.info({ view: this.view.name, stream, version, requestId: requestId || undefined }, 'Event applied');
    }
    return gaps;
  }

  private async versionOf(stream: string): Promise<number> {
    const { progress } = this.tables;
    const [row] = await this.db
      .select()
      .from(progress)
      .where(this.at(progress, [stream]));
    return row?.version ?? 0;
  }

  private async applyToView(tx: Db, events: Event[]): Promise<void> {
    await this.view.apply(tx, events).catch((error: Error) => {
      throw isDatabaseDown(error) ? error : new Poison(withoutQuery(error).message);
    });
  }

  /** False if the view has meanwhile applied a later event, which must be read too. */
  private async swap(tx: Db, stream: string, pages: Event[][], known: number): Promise<boolean> {
    const last = pages.at(-1)?.at(-1);
    if (!last) return true;
    const applied = (await this.lockStreams(tx, [last])).get(stream) ?? 0;
    if (applied > last.version && applied !== known) return false;
    await forgetPlayer(tx, this.view, stream);
    for (const events of pages) await this.applyToView(tx, events);
    await this.saveVersions(tx, new Map([[stream, last.version]]));
    await tx.delete(this.tables.parked).where(this.at(this.tables.parked, [stream]));
    return true;
  }

  /** Locks the streams' rows against other replicas, in one order, and returns the versions of those not parked. */
  private async lockStreams(tx: Db, events: Event[]): Promise<Map<string, number>> {
    const { progress, parked } = this.tables;
    const { name: view } = this.view;
    const streams = [...new Set(events.map(({ stream }) => stream))].sort();
    const rows = await insertRows(
      tx,
      progress,
      streams.map((stream) => ({ view, stream, version: 0 })),
    )
      .onConflictDoUpdate({ target: [progress.view, progress.stream], set: { version: sql`${progress.version}` } })
      .returning();
    const versions = new Map(rows.map(({ stream, version }) => [stream, version]));
    for (const { stream, retryRequestedAt } of await tx.select().from(parked).where(this.at(parked, streams))) {
      if (!retryRequestedAt) versions.delete(stream);
    }
    return versions;
  }

  private async saveVersions(tx: Db, versions: Map<string, number>): Promise<void> {
    const { progress } = this.tables;
    await insertRows(
      tx,
      progress,
      [...versions].map(([stream, version]) => ({ view: this.view.name, stream, version })),
    ).onConflictDoUpdate({ target: [progress.view, progress.stream], set: { version: excluded(progress.version) } });
  }

  private at(table: ViewTables['progress' | 'parked'], streams: string[]) {
    return and(eq(table.view, this.view.name), isAnyOf(table.stream, streams));
  }
}
