import type { JobStatus } from '@chessdrills/contracts/operations';
import { and, count, eq, gt, isNull, lt, lte, notInArray, or, sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { Background } from '../background';
import type { Clock } from '../clock';
import { excluded, type Db } from '../database/database';
import { isDatabaseDown } from '../database/errors';
import { earliest, repeatWhenDue, type Due } from '../repeat-when-due';
import { withTimeout } from '../timeout';
import { Job, leaseEnd, TooManyAttempts, type JobKind, type NewJob } from './job';
import type { JobRow, JobsTable } from './table';

const MOST_ATTEMPTS = 5;
const RENEW_MILLIS = 1_000;
/** A new job shows only once its transaction commits, so the polls start again quickly and slow down from there. */
const POLL_MILLIS = { first: 5, idle: 2_000 };
/** Besides at a start, as a replica of an older version may leave work behind while it is being replaced. */
const RECOVER_MILLIS = 5 * 60_000;
const JOBS_AN_INSERT = 1_000;
/** Taken off a job's turn, it puts the job before all others and keeps it unique. */
const HEAD_START = 2 ** 52;

type Named = Pick<JobKind, 'name' | 'version' | 'backlog'>;

/** A service's queue of jobs. It is a table, so a job outlives its process and any replica can take or cancel it. */
export class JobQueue {
  private readonly kinds: Named[] = [];
  /** Held by this process, which never takes a job over from itself. */
  private readonly leases = new Set<string>();
  private readonly events = new EventEmitter<{ added: []; due: [] }>().setMaxListeners(0);
  private pollMillis = POLL_MILLIS.idle;

  constructor(
    private readonly db: Db,
    private readonly table: JobsTable,
    private readonly context: { background: Background; clock: Clock },
  ) {}

  /** Call it in the transaction that changes the record. A job that is there stays, unless its version is lower. */
  async add(tx: Db, ...jobs: NewJob[]): Promise<void> {
    if (jobs.length === 0) return;
    const { table } = this;
    const version = excluded(table.version);
    await tx
      .insert(table)
      .values(jobs)
      .onConflictDoUpdate({
        target: [table.kind, table.key],
        set: { version, lease: null, notBefore: 0, attempts: 0, checkpoint: null, done: 0 },
        setWhere: lt(table.version, version),
      });
    this.pollMillis = POLL_MILLIS.first;
    this.events.emit('added');
  }

  /** Moves a job ahead of all but those that were hurried before it. That lasts until it goes to the back. */
  async hurry(tx: Db, { kind, key }: NewJob): Promise<void> {
    const { table } = this;
    await tx
      .update(table)
      .set({ turn: sql`${table.turn} - ${HEAD_START}` })
      .where(and(eq(table.kind, kind), eq(table.key, key), gt(table.turn, 0)));
  }

  /** Ends every job for a record. One that is running can commit nothing more. */
  async cancel(tx: Db, key: string): Promise<void> {
    await tx.delete(this.table).where(eq(this.table.key, key));
  }

  /** Has this replica run jobs of these kinds, as many at a time as there are workers. */
  work<Checkpoint = never>(workers: number, ...kinds: JobKind<Checkpoint>[]): void {
    const { background } = this.context;
    const names = kinds.map(({ name }) => name).join(', ');
    if (this.kinds.length === 0) {
      const schedule = { tables: [this.table], pauseMillis: 0 };
      repeatWhenDue({ ...this.context, db: this.db }, 'poll for jobs', schedule, (signal) => this.poll(signal));
    }
    this.kinds.push(...kinds);
    background.repeat(`recover jobs: ${names}`, RECOVER_MILLIS, () => this.recover(kinds));
    for (let worker = 0; worker < workers; worker++) {
      background.repeat(`run jobs: ${names}`, 0, async (signal) => {
        await once(this.events, 'due', { signal });
        while (!signal.aborted && (await this.runNext(kinds, signal)));
      });
    }
  }

  /** Runs the job that has waited longest, or one whose replica has died. Returns false if there is none. */
  async runNext<Checkpoint>(kinds: JobKind<Checkpoint>[], stopping: AbortSignal): Promise<boolean> {
    const lease = randomUUID();
    const row = await this.claim(kinds, lease);
    const kind = kinds.find(({ name }) => name === row?.kind);
    if (!row || !kind) return false;
    const job = new Job<Checkpoint>(this.db, this.table, row, kind.leaseSeconds);
    const abort = () => job.abort();
    this.leases.add(lease);
    stopping.addEventListener('abort', abort);
    // A renewal that fails is tried again, and each commit checks the lease for itself.
    const renewing = setInterval(() => void job.renew().catch(() => undefined), RENEW_MILLIS);
    try {
      stopping.throwIfAborted();
      if (kind.leaseSeconds) await job.renew();
      job.signal.throwIfAborted();
      await attempt(kind, job, row);
      await job.finish();
    } catch (error) {
      // The lease then runs out, and the job is taken up again.
      if (!stopping.aborted && !job.signal.aborted) throw error;
      // Another replica, or the next start, can go on at once.
      await job.postpone(0);
    } finally {
      clearInterval(renewing);
      stopping.removeEventListener('abort', abort);
      this.leases.delete(lease);
    }
    return true;
  }

  /** How many jobs of each kind are unfinished, and how far those that have begun have got. */
  async status(): Promise<JobStatus[]> {
    const { kind, done, total } = this.table;
    const progress = sql`coalesce(least(sum(${done}), sum(${total})) / nullif(sum(${total}), 0), 0)`.mapWith(Number);
    const rows = await this.db
      .select({ kind, unfinished: count(), progress })
      .from(this.table)
      .groupBy(kind)
      .orderBy(kind);
    const backlogOf = (kind: string) => this.kinds.find(({ name }) => name === kind)?.backlog?.();
    return Promise.all(rows.map(async (row) => ({ ...row, backlog: await backlogOf(row.kind) })));
  }

  /** The kinds alternate, so that the first record of each comes before the second of any. */
  private async recover<Checkpoint>(kinds: JobKind<Checkpoint>[]): Promise<void> {
    const lists = await Promise.all(
      kinds.map(async (kind) =>
        (await kind.unfinished()).map((job, place) => ({
          place,
          job: { ...job, kind: kind.name, version: kind.version },
        })),
      ),
    );
    const jobs = lists
      .flat()
      .sort((a, b) => a.place - b.place)
      .map(({ job }) => job);
    while (jobs.length > 0) await this.add(this.db, ...jobs.splice(0, JOBS_AN_INSERT));
  }

  /** One read serves all the service's idle workers. It goes on while any job is running, as a lease may run out. */
  private async poll(signal: AbortSignal): Promise<Due> {
    const due = await earliest(this.db, this.table.notBefore);
    if (due === undefined || due > this.context.clock()) return due;
    if ((await this.next(this.kinds)).length > 0) this.events.emit('due');
    const millis = this.pollMillis;
    this.pollMillis = Math.min(2 * millis, POLL_MILLIS.idle);
    await withTimeout(millis, signal, (waiting) => once(this.events, 'added', { signal: waiting }).catch(() => null));
    return 0;
  }

  private async claim(kinds: Named[], lease: string): Promise<JobRow | undefined> {
    const { table } = this;
    const [row] = await this.db
      .update(table)
      .set({ lease, leaseEndsAt: leaseEnd(), attempts: sql`${table.attempts} + 1` })
      .where(eq(table.turn, sql`(${this.next(kinds).for('update', { skipLocked: true })})`))
      .returning();
    return row;
  }

  private next(kinds: Named[]) {
    const { table } = this;
    const isKnown = or(...kinds.map(({ name, version = 1 }) => and(eq(table.kind, name), eq(table.version, version))));
    const isAbandoned = and(lt(table.leaseEndsAt, sql`now()`), notInArray(table.lease, [...this.leases]));
    return this.db
      .select({ turn: table.turn })
      .from(table)
      .where(and(isKnown, lte(table.notBefore, this.context.clock()), or(isNull(table.lease), isAbandoned)))
      .orderBy(table.turn)
      .limit(1);
  }
}

/** Throws only what is no fault of the job's: its being stopped, or the database's being down. */
async function attempt<Checkpoint>(kind: JobKind<Checkpoint>, job: Job<Checkpoint>, { attempts }: JobRow) {
  try {
    if (attempts > MOST_ATTEMPTS) throw new TooManyAttempts();
    await kind.run(job);
  } catch (error) {
    if (job.signal.aborted || isDatabaseDown(error)) throw error;
    await kind.fail(job, error);
  }
}
