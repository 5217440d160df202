import { min, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Background } from './background';
import type { Clock } from './clock';
import { changesOf } from './database/changes';
import type { Db } from './database/database';

/** A loop that nothing wakes still looks this often, as a safety net. */
export const LONGEST_SLEEP_MILLIS = 5 * 60_000;

/** When, by the clock, there is more to do though no table changes. Zero is at once, and nothing is never. */
export type Due = number | undefined | void;

interface Schedule {
  /** The tables whose changes can give it work. */
  tables: PgTable[];
  /** The least time between two steps. */
  pauseMillis: number;
}

/** As `background.repeat`, but it sleeps until one of the tables changes, or until the time that the step returned. */
export function repeatWhenDue(
  { db, clock, background }: { db: Db; clock: Clock; background: Background },
  task: string,
  { tables, pauseMillis }: Schedule,
  step: (signal: AbortSignal) => Promise<Due>,
): void {
  const changes = changesOf(db);
  let isDue = () => true;
  background.repeat(task, pauseMillis, async (signal) => {
    await changes.until(isDue, signal);
    if (signal.aborted) return;
    // A step that fails is tried again.
    isDue = () => true;
    const [hasChanged, start] = [await changes.watch(tables), clock()];
    const due = (await step(signal)) ?? Infinity;
    isDue = () => hasChanged() || clock() >= due || Math.abs(clock() - start) >= LONGEST_SLEEP_MILLIS;
  });
}

/** The earliest of a column's times, in milliseconds. */
export async function earliest(db: Db, column: PgColumn, where?: SQL): Promise<number | undefined> {
  const [row] = await db
    .select({ time: min(column) })
    .from(column.table)
    .where(where);
  const time = row?.time ?? undefined;
  return time === undefined ? undefined : Number(time);
}
