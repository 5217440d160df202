import type { Event } from '@chessdrills/contracts/log';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { excluded, insertRows, isAnyOf, type Db } from '../database/database';
import { isDatabaseDown, withoutQuery } from '../database/errors';
import type { Logger } from '../logger';
import type { ViewCheckpoint } from './checkpoint';
import type { ReadEvents } from './follow';
import { deleteRowsOf } from './stream-rows';
import type { ViewState, ViewTables } from './tables';
import type { View } from './view';

/** A failure of the view's own code or data, which delivering the event again would only repeat. */
class Poison extends Error {}

const UNSEEN = { version: 0, build: 0 };

/** During a rebuild an unseen stream is stale too, as it may have rows whose progress was lost. */
function isStale({ version, build }: typeof UNSEEN, view: ViewState): boolean {
  return build < view.build && (version > 0 || view.rebuildCursor !== null);
}

/** Makes at-least-once delivery count exactly once: drops repeats, fills gaps, and parks what cannot be applied. */
export class Projector {
  constructor(
    readonly view: View,
    private readonly checkpoint: ViewCheckpoint,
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

  /** Brings one stream up to date from the log itself. If its rows are stale, they are replaced first. */
  async catchUp(stream: string, signal?: AbortSignal): Promise<void> {
    const { version, stale } = await this.progressOf(stream);
    if (stale) {
      if ((await this.parkedAmong(this.db, [stream])).length > 0) return;
      await this.replaceIfStale(stream, signal);
      return this.catchUp(stream, signal);
    }
    for (let afterVersion = version, more = true; more;) {
      const page = await this.readEvents({ stream, afterVersion }, signal);
      const behind = await this.applyOrPark(page.events);
      // A rebuild may have begun meanwhile.
      if (behind.size > 0 && (await this.progressOf(stream)).stale) return this.catchUp(stream, signal);
      ({ version: afterVersion, more } = page);
    }
  }

  /** Swaps a stream's rows for what its events give, in one transaction. If that fails, the old ones stay. */
  async replaceIfStale(stream: string, signal?: AbortSignal): Promise<void> {
    const { stale, build } = await this.progressOf(stream);
    if (!stale) return;
    const pages: Event[][] = [];
    for (let afterVersion = 0, more = true; more;) {
      const page = await this.readEvents({ stream, afterVersion }, signal);
      if (page.events.length > 0) pages.push(page.events);
      ({ version: afterVersion, more } = page);
    }
    try {
      await this.db.transaction((tx) => this.swap(tx, stream, pages, build));
    } catch (error) {
      if (!(error instanceof Poison)) throw error;
      await this.park(stream, `Rebuilding: ${error.message}`);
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

  /** Returns the streams that are stale or have a gap. A batch that fails is halved until the event at fault stands alone. */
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
    const stale: string[] = [];
    const due: Event[] = [];
    let repeats = 0;
    await this.db.transaction(async (tx) => {
      const streams = [...new Set(events.map(({ stream }) => stream))];
      const { rows, state } = await this.lockStreams(tx, streams);
      const parked = await this.parkedAmong(tx, streams);
      const versions = new Map<string, number>();
      for (const row of rows.filter(({ stream }) => !parked.includes(stream))) {
        if (isStale(row, state)) stale.push(row.stream);
        else versions.set(row.stream, row.version);
      }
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
      await this.saveProgress(tx, versions, state.build);
    });
    this.count('applied', due.length);
    this.count('repeat', repeats);
    this.count('gap', gaps.size);
    for (const { stream, version, requestId } of due) {
      this.logger.info({ view: this.view.name, stream, version, requestId: requestId || undefined }, 'Event applied');
    }
    return new Set([...gaps, ...stale]);
  }

  /** Many requests ask, so the usual case takes one query. */
  private async progressOf(stream: string): Promise<{ version: number; stale: boolean; build: number }> {
    const { progress, checkpoints } = this.tables;
    const [row] = await this.db
      .select({ own: progress, state: checkpoints })
      .from(progress)
      .leftJoin(checkpoints, eq(checkpoints.reader, progress.view))
      .where(this.at(progress, [stream]));
    const state = row?.state?.version === this.view.version ? row.state : await this.checkpoint.state();
    const own = row?.own ?? UNSEEN;
    return { version: own.version, stale: isStale(own, state), build: state.build };
  }

  /** Those that are parked, with no retry asked for. */
  private async parkedAmong(db: Db, streams: string[]): Promise<string[]> {
    const { parked } = this.tables;
    const rows = await db.select().from(parked).where(this.at(parked, streams));
    return rows.flatMap(({ stream, retryRequestedAt }) => (retryRequestedAt ? [] : stream));
  }

  private async applyToView(tx: Db, events: Event[]): Promise<void> {
    await this.view.apply(tx, events).catch((error: Error) => {
      throw isDatabaseDown(error) ? error : new Poison(withoutQuery(error).message);
    });
  }

  /** The pages were read after the build began, and no event is applied to stale rows, so the swap loses none. */
  private async swap(tx: Db, stream: string, pages: Event[][], build: number): Promise<void> {
    const { rows, state } = await this.lockStreams(tx, [stream]);
    if (state.build !== build || !rows.some((row) => isStale(row, state))) return;
    await deleteRowsOf(tx, this.view, stream);
    for (const events of pages) await this.applyToView(tx, events);
    await this.saveProgress(tx, new Map([[stream, pages.at(-1)?.at(-1)?.version ?? 0]]), build);
    await tx.delete(this.tables.parked).where(this.at(this.tables.parked, [stream]));
  }

  /** Locks the streams' rows against other replicas, in one order. */
  private async lockStreams(tx: Db, streams: string[]) {
    const { progress } = this.tables;
    const rows = await insertRows(
      tx,
      progress,
      [...streams].sort().map((stream) => ({ view: this.view.name, stream, ...UNSEEN })),
    )
      .onConflictDoUpdate({ target: [progress.view, progress.stream], set: { version: sql`${progress.version}` } })
      .returning();
    // Read under the lock, so that an old replica cannot write over what a newer version has made.
    return { rows, state: await this.checkpoint.state(tx) };
  }

  private async saveProgress(tx: Db, versions: Map<string, number>, build: number): Promise<void> {
    const { progress } = this.tables;
    await insertRows(
      tx,
      progress,
      [...versions].map(([stream, version]) => ({ view: this.view.name, stream, version, build })),
    ).onConflictDoUpdate({
      target: [progress.view, progress.stream],
      set: { version: excluded(progress.version), build },
    });
  }

  private at(table: ViewTables['progress' | 'parked'], streams: string[]) {
    return and(eq(table.view, this.view.name), isAnyOf(table.stream, streams));
  }
}
