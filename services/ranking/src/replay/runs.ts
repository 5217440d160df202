import { present } from '@chessdrills/contracts/present';
import { Replay, ReplayParameters } from '@chessdrills/contracts/ranking';
import { isUuid, Refusal, type Db, type Job, type ServiceContext } from '@chessdrills/runtime';
import { and, arrayContains, desc, eq, getTableColumns, gt, inArray, lte, notInArray, sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { replays } from '../schema';
import { saveRows } from './chunks';
import type { Outcome } from './task';

const MOST_UNFINISHED = { each: 5, all: 20 };
const MOST_KEPT_EACH = 50;
/** From the last sign of life. */
const KEEP_MILLIS = 60 * 60_000;

export const REPLAY_JOB = 'replay';

const { people: _people, ...COLUMNS } = getTableColumns(replays);
export type Run = Omit<typeof replays.$inferSelect, 'people'>;
export type EventCounts = Pick<Run, 'eventsRead' | 'eventsTotal'>;

const UNFINISHED: Run['state'][] = ['waiting', 'running'];

export const hasEnded = ({ state }: Run) => !UNFINISHED.includes(state);

export function noSuchReplay(): Refusal {
  return new Refusal('NOT_FOUND', 'REPLAY_NOT_FOUND', 'There is no such replay. It may have expired; start it again.');
}

const busy = (message: string) => new Refusal('RESOURCE_EXHAUSTED', 'TOO_MANY_REPLAYS', message);
const isUnfinished = inArray(replays.state, UNFINISHED);

/** The runs that analysts have asked for. One that is unfinished has a job, through which it is written. */
export class Runs {
  constructor(private readonly context: Pick<ServiceContext, 'db' | 'clock' | 'jobs'>) {}

  add(ownerId: string, parameters: ReplayParameters, people: string[], id: string = randomUUID()): Promise<Run> {
    const now = this.context.clock();
    return this.context.db.transaction(async (tx) => {
      await tx.execute(sql`select pg_advisory_xact_lock(hashtext('ranking.replays'))`);
      const [added] = await tx.select(COLUMNS).from(replays).where(eq(replays.id, id));
      if (added) return added;
      const unfinished = await tx.select({ ownerId: replays.ownerId }).from(replays).where(isUnfinished);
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
      await this.context.jobs().add(tx, { kind: REPLAY_JOB, key: id });
      return present(run);
    });
  }

  async get(ownerId: string, id: string): Promise<Run> {
    const [run] = await this.context.db.select(COLUMNS).from(replays).where(this.owned(ownerId, id));
    if (!run) throw noSuchReplay();
    return run;
  }

  cancel(ownerId: string, id: string): Promise<void> {
    const isIt = and(this.owned(ownerId, id), isUnfinished);
    return this.context.db.transaction(async (tx) => {
      const cancelled = await tx.update(replays).set({ state: 'cancelled' }).where(isIt).returning({ id: replays.id });
      if (cancelled.length > 0) await this.context.jobs().cancel(tx, id);
    });
  }

  unfinished(): Promise<{ key: string }[]> {
    return this.context.db.select({ key: replays.id }).from(replays).where(isUnfinished).orderBy(replays.number);
  }

  /** Returns nothing if the run has ended or expired. */
  async begin(job: Job): Promise<Run | undefined> {
    let run: Run | undefined;
    await job.commit(async (tx) => {
      [run] = await this.update(tx, job, { state: 'running', eventsRead: 0 });
    });
    return run;
  }

  report(job: Job, counts: EventCounts): Promise<void> {
    return job.commit(async (tx) => {
      const [run] = await this.update(tx, job, { ...counts, expiresAt: this.context.clock() + KEEP_MILLIS });
      if (!run) throw noSuchReplay();
      return { done: counts.eventsRead, total: counts.eventsTotal };
    });
  }

  finish(job: Job, { result, rows = [] }: Outcome, events: number, people: string[]): Promise<void> {
    return job.commit(async (tx) => {
      const [run] = await this.update(tx, job, {
        state: 'done',
        result: Replay.encode({ ...Replay.create(), result }).finish(),
        people,
        eventsRead: events,
        eventsTotal: events,
        expiresAt: this.context.clock() + KEEP_MILLIS,
      });
      if (run) await saveRows(tx, run.id, rows);
    });
  }

  fail(job: Job, failure: string): Promise<void> {
    return job.commit(async (tx) => void (await this.update(tx, job, { state: 'failed', failure })));
  }

  /** The runs under way start again first, so that none can finish with the person in it after the rest are gone. */
  forget(playerId: string): Promise<void> {
    const jobs = this.context.jobs();
    return this.context.db.transaction(async (tx) => {
      const requeued = tx.update(replays).set({ state: 'waiting', eventsRead: 0 });
      for (const { key } of await requeued.where(eq(replays.state, 'running')).returning({ key: replays.id })) {
        await jobs.cancel(tx, key);
        await jobs.add(tx, { kind: REPLAY_JOB, key });
      }
      await tx.delete(replays).where(arrayContains(replays.people, [playerId]));
    });
  }

  async dropExpired(): Promise<void> {
    await this.context.db.delete(replays).where(lte(replays.expiresAt, this.context.clock()));
  }

  private update(tx: Db, { key }: Job, change: Partial<typeof replays.$inferInsert>): Promise<Run[]> {
    return tx
      .update(replays)
      .set(change)
      .where(and(eq(replays.id, key), isUnfinished))
      .returning(COLUMNS);
  }

  private owned(ownerId: string, id: string) {
    if (!isUuid(id)) throw noSuchReplay();
    return and(eq(replays.id, id), eq(replays.ownerId, ownerId), gt(replays.expiresAt, this.context.clock()));
  }
}
