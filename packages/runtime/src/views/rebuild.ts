import type { Event } from '@chessdrills/contracts/log';
import { and, eq } from 'drizzle-orm';
import { setImmediate } from 'node:timers/promises';
import type { Db } from '../database/database';
import type { ReadEvents } from './follow';
import { forgetStrays } from './player-rows';
import type { Projector } from './projector';
import type { ViewTables } from './tables';

interface Place {
  cursor: string;
  /** How many of the streams that begin in the page at the cursor are done. */
  doneInPage: number;
  done: number;
}

const START: Place = { cursor: '', doneInPage: 0, done: 0 };

const beginsStream = ({ previousVersion }: Event) => previousVersion === 0;

/**
 * Rebuilds a view while it serves, by swapping one player's rows at a time for what the log gives. Its place is a
 * checkpoint, so any replica carries on with it after a restart.
 */
export class Rebuild {
  /** The name of its checkpoint. */
  readonly reader: string;

  constructor(
    private readonly projector: Projector,
    private readonly db: Db,
    private readonly tables: ViewTables,
    private readonly readEvents: ReadEvents,
  ) {
    this.reader = `${projector.view.name} rebuild`;
  }

  /** False if one is under way. */
  async request(): Promise<boolean> {
    const row = { reader: this.reader, cursor: JSON.stringify(START) };
    return (await this.db.insert(this.tables.checkpoints).values(row).onConflictDoNothing().returning()).length > 0;
  }

  /** In streams. Undefined unless one is under way. */
  async progress(): Promise<{ done: number; total: number } | undefined> {
    const place = await this.place();
    if (!place) return undefined;
    const { progress } = this.tables;
    const known = await this.db.$count(progress, eq(progress.view, this.projector.view.name));
    return { done: place.done, total: Math.max(place.done, known) };
  }

  /** Returns early if another replica gets ahead. */
  async run(signal: AbortSignal): Promise<void> {
    let place = await this.place();
    while (place && !signal.aborted) {
      const page = await this.readEvents({ cursor: place.cursor }, signal);
      for (const { stream } of page.events.filter(beginsStream).slice(place.doneInPage)) {
        await this.projector.replace(stream, signal);
        place = await this.move(place, { ...place, doneInPage: place.doneInPage + 1, done: place.done + 1 });
        if (!place) return;
        // The embedded database answers without ever yielding the thread.
        await setImmediate();
      }
      if (!page.more) return this.finish(place);
      place = await this.move(place, { ...START, cursor: page.cursor, done: place.done });
    }
  }

  private async finish(place: Place): Promise<void> {
    await forgetStrays(this.db, this.projector.view, this.tables);
    await this.db.delete(this.tables.checkpoints).where(this.at(place));
  }

  private async place(): Promise<Place | undefined> {
    const { checkpoints } = this.tables;
    const [row] = await this.db.select().from(checkpoints).where(eq(checkpoints.reader, this.reader));
    return row && (JSON.parse(row.cursor) as Place);
  }

  private async move(from: Place, to: Place): Promise<Place | undefined> {
    const moved = await this.db
      .update(this.tables.checkpoints)
      .set({ cursor: JSON.stringify(to) })
      .where(this.at(from))
      .returning();
    return moved.length > 0 ? to : undefined;
  }

  private at(place: Place) {
    const { checkpoints } = this.tables;
    return and(eq(checkpoints.reader, this.reader), eq(checkpoints.cursor, JSON.stringify(place)));
  }
}
