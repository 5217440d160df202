import { and, eq } from 'drizzle-orm';
import type { Db } from '../database/database';
import type { Logger } from '../logger';
import type { SnapshotsTable } from './tables';

/** A stream folded up to a version. */
export interface Head<State> {
  state: State;
  version: number;
  time: number;
  published: number;
  /** The ids of the latest changes that had one. */
  changes?: string[];
}

const EVERY = 100;

/** Keeps the cost of loading a stream the same however long it grows. Snapshots can be deleted at any time. */
export class Snapshots<State> {
  constructor(
    private readonly db: Db,
    private readonly table: SnapshotsTable,
    /** Raised when the state changes shape, so that older snapshots are ignored. */
    private readonly format: number,
    private readonly logger: Logger,
  ) {}

  async load(stream: string): Promise<Head<State> | undefined> {
    const { table } = this;
    const [row] = await this.db
      .select()
      .from(table)
      .where(and(eq(table.stream, stream), eq(table.format, this.format)));
    return row?.snapshot as Head<State> | undefined;
  }

  /** Never fails: the events are already durable, and must be acknowledged. */
  async saveIfDue(stream: string, previousVersion: number, head: Head<State>): Promise<void> {
    if (Math.floor(head.version / EVERY) === Math.floor(previousVersion / EVERY)) return;
    const row = { format: this.format, snapshot: head };
    await this.db
      .insert(this.table)
      .values({ stream, ...row })
      .onConflictDoUpdate({ target: this.table.stream, set: row })
      .catch((err: unknown) => this.logger.warn({ err, stream }, 'Could not save a snapshot'));
  }
}
