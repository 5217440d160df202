import { present } from '@chessdrills/contracts/present';
import { Replay, ReplayParameters } from '@chessdrills/contracts/ranking';
import { isUuid, Refusal, type ServiceContext } from '@chessdrills/runtime';
import { and, arrayContains, desc, eq, getTableColumns, gt, inArray, lt, lte, notInArray, or, sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { replays } from '../schema';
import { saveRows } from './chunks';
import type { Outcome } from './task';

const MOST_UNFINISHED = { each: 5, all: 20 };
const MOST_KEPT_EACH = 50;
/** From the last sign of life. */
const KEEP_MILLIS = 60 * 60_000;
/** A worker that has been silent for this long is taken to be dead. */
const SILENCE = sql`interval '30 seconds'`;

const { people: _people, ...COLUMNS } = getTableColumns(replays);
export type Run = Omit<typeof replays.$inferSelect, 'people'>;

const UNFINISHED: Run['state'][] = ['waiting', 'running'];
const REQUEUED = { state: 'waiting', claim: null, eventsRead: 0 } as const;

export const hasEnded = ({ state }: Run) => !UNFINISHED.includes(state);

export function noSuchReplay(): Refusal {
  return new Refusal('NOT_FOUND', 'REPLAY_NOT_FOUND', 'There is no such replay. It may have expired; start it again.');
}

const busy = (message: string) => new Refusal('RESOURCE_EXHAUSTED', 'TOO_MANY_REPLAYS', message);
const claimed = ({ id, claim }: Run) => and(eq(replays.id, id), eq(replays.claim, present(claim ?? undefined)));

/** The queue of runs, in a table, so that any replica can take, report or cancel one. */
export class Runs {
  constructor(private readonly context: Pick<ServiceContext, 'db' | 'clock'>) {}

  add(ownerId: string, parameters: ReplayParameters, people: string[], id: string = randomUUID()): Promise<Run> {
    const now = this.context.clock();
    return this.context.db.transaction(async (tx) => {
      await tx.execute(sql`select pg_advisory_xact_lock(hashtext('ranking.replays'))`);
      const [added] = await tx.select(COLUMNS).from(replays).where(eq(replays.id, id));
      if (added) return added;
      const unfinished = await tx
        .select({ ownerId: replays.ownerId })
        .from(replays)
        .where(inArray(replays.state, UNFINISHED));
      if (unfinished.filter((run) => run.ownerId === ownerId).length >= MOST_UNFINISHED.each) {
        throw busy(`You have ${MOST_UNFINISHED.each} replays under way. Wait for one, or cancel it.`);
      }
      if (unfinished.length >= MOST_UNFINISHED.all)
        throw busy('Too many replays are under way. Try again in a moment.');
      const own = tx.select({ id: replays.id }).from(replays).where(eq(replays.ownerId, ownerId));
      const oldest = inArray(replays.id, own.orderBy(desc(replays.number)).offset(MOST_KEPT_EACH - 1));
      await tx.delete(replays).where(and(oldest, notInArray(replays.state, UNFINISHED)));
      const [run] = await tx
        .insert(replays)
        .values({
          id,
          ownerId,
          people: [ownerId, ...people],
          state: 'waiting',
          parameters: ReplayParameters.encode(parameters).finish(),
          createdAt: now,
          expiresAt: now + KEEP_MILLIS,
        })
        .returning(COLUMNS);
      return present(run);
    });
  }

  async get(ownerId: string, id: string): Promise<Run> {
    const [run] = await this.context.db.select(COLUMNS).from(replays).where(this.owned(ownerId, id));
    if (!run) throw noSuchReplay();
    return run;
  }

  async cancel(ownerId: string, id: string): Promise<void> {
    const unfinished = and(this.owned(ownerId, id), inArray(replays.state, UNFINISHED));
    await this.context.db.update(replays).set({ state: 'cancelled', claim: null }).where(unfinished);
  }

  /** Takes the oldest run that no live worker has. */
  async claim(): Promise<Run | undefined> {
    const { db } = this.context;
    const abandoned = and(eq(replays.state, 'running'), lt(replays.heardAt, sql`now() - ${SILENCE}`));
    const free = or(eq(replays.state, 'waiting'), abandoned);
    const next = db.select({ id: replays.id }).from(replays).where(free).orderBy(replays.number).limit(1);
    const [run] = await db
      .update(replays)
      .set({ state: 'running', claim: randomUUID(), eventsRead: 0, heardAt: sql`now()` })
      .where(eq(replays.id, sql`(${next.for('update', { skipLocked: true })})`))
      .returning(COLUMNS);
    return run;
  }

  /** False if the run is no longer this worker's. */
  async report(run: Run, progress: Pick<Run, 'eventsRead' | 'eventsTotal'>): Promise<boolean> {
    const alive = { ...progress, heardAt: sql`now()`, expiresAt: this.context.clock() + KEEP_MILLIS };
    return (
      (await this.context.db.update(replays).set(alive).where(claimed(run)).returning({ id: replays.id })).length > 0
    );
  }

  async finish(run: Run, { result, rows = [] }: Outcome, events: number, people: string[]): Promise<void> {
    await this.context.db.transaction(async (tx) => {
      const finished = await tx
        .update(replays)
        .set({
          state: 'done',
          claim: null,
          result: Replay.encode({ ...Replay.create(), result }).finish(),
          people: [run.ownerId, ...people],
          eventsRead: events,
          eventsTotal: events,
          expiresAt: this.context.clock() + KEEP_MILLIS,
        })
        .where(claimed(run))
        .returning({ id: replays.id });
      if (finished.length > 0) await saveRows(tx, run.id, rows);
    });
  }

  async fail(run: Run, failure: string): Promise<void> {
    await this.context.db.update(replays).set({ state: 'failed', claim: null, failure }).where(claimed(run));
  }

  async release(run: Run): Promise<void> {
    await this.context.db.update(replays).set(REQUEUED).where(claimed(run));
  }

  /** The runs under way start again first, so that none can finish with the person in it after the rest are gone. */
  async forget(playerId: string): Promise<void> {
    await this.context.db.update(replays).set(REQUEUED).where(eq(replays.state, 'running'));
    await this.context.db.delete(replays).where(arrayContains(replays.people, [playerId]));
  }

  async dropExpired(): Promise<void> {
    await this.context.db.delete(replays).where(lte(replays.expiresAt, this.context.clock()));
  }

  private owned(ownerId: string, id: string) {
    if (!isUuid(id)) throw noSuchReplay();
    return and(eq(replays.id, id), eq(replays.ownerId, ownerId), gt(replays.expiresAt, this.context.clock()));
  }
}
