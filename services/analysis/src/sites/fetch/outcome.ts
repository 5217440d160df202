import { DAY_MILLIS } from '@chessdrills/runtime';
import type { SourceRow } from '../../my-games/schema';
import { triedAgain, type SiteProblem } from '../problems';
import { completed, NEW_CURSOR, type Place } from './cursor';

/** After these, the daily fetch goes on trying. */
const RETRY_SECONDS = [20, 60, 300, 1_800, 7_200];

/** What a turn changes in its source. */
export function afterTurn(source: SourceRow, place: Place, isComplete: boolean, now: number): Partial<SourceRow> {
  const cursor = source.cursor ?? NEW_CURSOR;
  if (!isComplete) return { cursor: { ...cursor, place, failures: 0 }, problem: null };
  const whyNone = source.variants > 0 ? 'ONLY_VARIANTS' : 'NO_GAMES';
  return {
    state: cursor.isAskedAgain ? 'fetching' : 'idle',
    cursor: completed(cursor, place, now),
    problem: cursor.hasStandard ? null : whyNone,
    fetchedAt: new Date(now),
    nextFetchAt: new Date(now + DAY_MILLIS),
  };
}

/** A retry goes on from the same place. A fetch of another day starts again from the newest game. */
export function afterProblem(source: SourceRow, { reason, until }: SiteProblem, now: number): Partial<SourceRow> {
  const { place, failures = 0, ...cursor } = source.cursor ?? NEW_CURSOR;
  const stopped = { state: 'idle', problem: reason } as const;
  const again = triedAgain(reason);
  const seconds = again === 'soon' ? RETRY_SECONDS[failures] : undefined;
  if (!seconds) {
    const nextFetchAt = again === 'never' ? null : new Date(now + DAY_MILLIS);
    return { ...stopped, cursor: { ...cursor, failures }, nextFetchAt };
  }
  // A 429 stops everybody's fetches, and is no failure of this one.
  const next = until ? { failures, at: until } : { failures: failures + 1, at: now + 1000 * seconds };
  return { ...stopped, cursor: { ...cursor, place, failures: next.failures }, nextFetchAt: new Date(next.at) };
}
