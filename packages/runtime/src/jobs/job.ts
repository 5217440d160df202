import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type { Db } from '../database/database';
import type { JobRow, JobsTable } from './table';

/** Not by `now()`, which is when the transaction began. */
export const leaseEnd = (seconds = 8) => sql`clock_timestamp() + make_interval(secs => ${seconds})`;

export type NewJob = Pick<JobsTable['$inferInsert'], 'kind' | 'key' | 'version' | 'ownerId'>;

export interface JobKind<Checkpoint = never> {
  name: string;
  /** A replica takes only the jobs of its own version. It is 1 if left out. */
  version?: number;
  /** How long a silent replica keeps a job. Work that cannot be undone needs longer than it can take. */
  leaseSeconds?: number;
  /** The records that still need such a job. Any that has none gets one, as after a restore or an upgrade. */
  unfinished(): Promise<Pick<NewJob, 'key' | 'ownerId'>[]>;
  /** For a kind whose jobs each work through many records: how many of those wait. Operators see it. */
  backlog?(): Promise<number>;
  /** It may be called again for work that is done, or for a record that is gone, and must then do nothing. */
  run(job: Job<Checkpoint>): Promise<void>;
  /** Called with what `run` threw, or with TooManyAttempts. The job then ends, unless this postpones it. */
  fail(job: Job<Checkpoint>, error: unknown): Promise<void>;
}

/** A job that brings its replica down must not go on doing so. */
export class TooManyAttempts extends Error {
  constructor() {
    super('The job was interrupted too many times');
  }
}

export interface JobProgress<Checkpoint> {
  done: number;
  total: number;
  /** Where a later run would go on. */
  checkpoint?: Checkpoint;
}

/** One run of a job, under a lease. */
export class Job<Checkpoint = never> {
  readonly key: string;
  /** The last one that was committed, by this run or an earlier one. */
  checkpoint?: Checkpoint;
  private readonly aborter = new AbortController();
  /** Aborts when the job is cancelled or taken over, or the process stops. */
  readonly signal = this.aborter.signal;

  constructor(
    private readonly db: Db,
    private readonly table: JobsTable,
    private readonly row: JobRow,
    private readonly leaseSeconds?: number,
  ) {
    this.key = row.key;
    this.checkpoint = (row.checkpoint ?? undefined) as Checkpoint | undefined;
  }

  /** Commits a step of the work with the progress that it returns. Throws, and undoes it, if the lease is lost. */
  async commit(step: (tx: Db) => Promise<JobProgress<Checkpoint> | void>): Promise<void> {
    const { table } = this;
    const checkpoint = await this.db.transaction(async (tx) => {
      const { done = 0, total, checkpoint } = (await step(tx)) ?? {};
      // Last, as whoever cancels a job locks its record first. The other order would deadlock.
      await this.update(tx, {
        leaseEndsAt: leaseEnd(this.leaseSeconds),
        attempts: sql`case when ${done} > ${table.done} then 0 else ${table.attempts} end`,
        done: sql`greatest(${table.done}, ${done})`,
        total,
        checkpoint,
      });
      this.signal.throwIfAborted();
      return checkpoint;
    });
    this.checkpoint = checkpoint ?? this.checkpoint;
  }

  /** Puts the job back in the queue, to run again at that time or later. */
  postpone(notBefore: number): Promise<void> {
    return this.update(this.db, { lease: null, attempts: 0, notBefore });
  }

  /** Puts the job at the back of the queue, so that long work takes turns with the rest. */
  requeue(): Promise<void> {
    return this.update(this.db, { lease: null, attempts: 0, turn: sql`default` });
  }

  renew(): Promise<void> {
    return this.update(this.db, { leaseEndsAt: leaseEnd(this.leaseSeconds) });
  }

  abort(): void {
    this.aborter.abort();
  }

  /** Takes the job out of the queue. Its owner has had a turn, and goes behind everyone who is waiting. */
  async finish(): Promise<void> {
    const { db, table, row } = this;
    await db.delete(table).where(this.isHeld());
    if (!row.ownerId) return;
    const waiting = db
      .select({ turn: table.turn })
      .from(table)
      .where(and(eq(table.kind, row.kind), eq(table.ownerId, row.ownerId), isNull(table.lease)))
      .for('update', { skipLocked: true });
    await db
      .update(table)
      .set({ turn: sql`default` })
      .where(inArray(table.turn, waiting));
  }

  private async update(db: Db, change: PgUpdateSetSource<JobsTable>): Promise<void> {
    const held = await db.update(this.table).set(change).where(this.isHeld()).returning({ key: this.table.key });
    if (held.length === 0) this.abort();
  }

  private isHeld() {
    const { table, row } = this;
    return and(eq(table.kind, row.kind), eq(table.key, row.key), sql`${table.lease} = ${row.lease}`);
  }
}
