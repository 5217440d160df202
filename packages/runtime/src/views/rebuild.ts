import type { Event } from '@chessdrills/contracts/log';
import type { RebuildProgress } from '@chessdrills/contracts/operations';
import { count, eq, sql } from 'drizzle-orm';
import { setImmediate } from 'node:timers/promises';
import type { Db } from '../database/database';
import type { ViewCheckpoint } from './checkpoint';
import type { ReadEvents } from './follow';
import type { Projector } from './projector';
import { deleteStrays } from './stream-rows';
import type { ViewTables } from './tables';

const beginsStream = ({ previousVersion }: Event) => previousVersion === 0;

/**
 * Rebuilds a view while it serves, for a new version or for an operator. It walks the log and replaces each stream's
 * rows, unless a reader or a new event got there first. Any replica carries on with it after a restart.
 */
export class Rebuild {
  constructor(
    private readonly projector: Projector,
    private readonly checkpoint: ViewCheckpoint,
    private readonly db: Db,
    private readonly tables: ViewTables,
    private readonly readEvents: ReadEvents,
  ) {}

  /** False if one is under way. */
  request(): Promise<boolean> {
    return this.checkpoint.beginRebuild();
  }

  /** In streams. A view that fills from empty cannot know its total, and gives 0. Undefined once it is built. */
  async progress(): Promise<RebuildProgress | undefined> {
    const { progress, checkpoints } = this.tables;
    const { name } = this.projector.view;
    const [state] = await this.db.select().from(checkpoints).where(eq(checkpoints.reader, name));
    if (!state || (state.filled && state.rebuildCursor === null)) return undefined;
    const [streams] = await this.db
      .select({ done: count(sql`case when ${progress.build} = ${state.build} then 1 end`), total: count() })
      .from(progress)
      .where(eq(progress.view, name));
    return streams && { done: streams.done, total: state.filled ? streams.total : 0 };
  }

  /** Returns early if another replica gets ahead. */
  async run(signal: AbortSignal): Promise<void> {
    const { build, rebuildCursor } = await this.checkpoint.state();
    for (let cursor = rebuildCursor; cursor !== null && !signal.aborted;) {
      const page = await this.readEvents({ cursor }, signal);
      for (const { stream } of page.events.filter(beginsStream)) {
        await this.projector.replaceIfStale(stream, signal);
        // The embedded database answers without ever yielding the thread.
        await setImmediate();
      }
      if (!page.more) await deleteStrays(this.db, this.projector.view, this.tables);
      const next = page.more ? page.cursor : null;
      if (!(await this.checkpoint.advanceRebuild(build, cursor, next))) return;
      cursor = next;
    }
  }
}
