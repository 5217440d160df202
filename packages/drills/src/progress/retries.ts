import type { Engine } from '@chessdrills/engine';
import { DRILL_NAMES, drillOf, DRILLS, type DrillName, type TypesOf } from '../registry';
import { isRetired, type Retired } from '../positions/retired';
import type { Random } from '../random';
import { isSeenAhead, isUnseen, type Answered, type Origin } from './answered';
import { MOST_MISSES, SLOW, SLOW_AT_FIRST } from './settings';

export const RETRIED_DRILLS = DRILL_NAMES.filter((name) => DRILLS[name].retry);

type Miss = TypesOf[DrillName]['miss'] &
  Origin & {
    fen: string;
    /** It was still waiting after the latest retry. */
    isLeftOver?: boolean;
  };

/** One drill's misses and slow answers. */
export interface RetryQueue {
  /** The next to be retried comes first. */
  misses: Miss[];
  /** The times of the latest answers, which say what is slow for this player. */
  millis: number[];
  /** When a retry last emptied the queue. */
  clearedAt?: number;
  retriedAt?: number;
}

export const NO_RETRIES: RetryQueue = { misses: [], millis: [] };

function slowAfter({ millis }: RetryQueue): number {
  if (millis.length < SLOW_AT_FIRST.answers) return SLOW_AT_FIRST.millis;
  const median = [...millis].sort((a, b) => a - b)[millis.length >> 1] ?? 0;
  return Math.max(SLOW.leastMillis, SLOW.times * median);
}

export function isSlow(queue: RetryQueue, answered: Answered): boolean {
  return !isSeenAhead(answered) && answered.millis > slowAfter(queue);
}

/** The fields are sorted, as the database does not keep their order. A question is the same whatever checked it. */
const keyOf = ({ source, isPrivate, isLeftOver, engine, ...question }: Miss & { engine?: string }) =>
  JSON.stringify(Object.entries(question).sort());

/** A miss goes to the back, whether or not it was waiting. One that is answered well leaves. */
export function withAttempt(queue: RetryQueue, answered: Answered): RetryQueue {
  const { fen, source, isPrivate, focus, time } = answered;
  const miss = { fen, ...drillOf(answered).retry?.keep(answered), source, isPrivate };
  const others = queue.misses.filter((other) => other.fen !== fen || keyOf(other) !== keyOf(miss));
  const misses = answered.error > 0 || isSlow(queue, answered) ? [...others, miss].slice(-MOST_MISSES) : others;
  const isTypical = isUnseen(answered) && !answered.timedOut && !isSeenAhead(answered);
  const millis = isTypical ? [...queue.millis, answered.millis].slice(-SLOW.window) : queue.millis;
  if (focus !== 'misses') return { ...queue, misses, millis };
  return {
    misses: misses.map((waiting) => ({ ...waiting, isLeftOver: true })),
    millis,
    clearedAt: misses.length === 0 ? time : queue.clearedAt,
    retriedAt: time,
  };
}

/** The queue without its retired or obsolete positions. A retry that left only those behind has emptied it. */
export function stillAsked(drill: DrillName, queue: RetryQueue, retired: Retired): RetryQueue {
  const misses = queue.misses.filter((miss) => !isRetired(retired, miss) && !DRILLS[drill].retry?.isObsolete?.(miss));
  if (misses.length === queue.misses.length) return queue;
  const wasEmptied = !misses.some(({ isLeftOver }) => isLeftOver);
  return { ...queue, misses, clearedAt: (wasEmptied ? queue.retriedAt : undefined) ?? queue.clearedAt };
}

/** The question that has waited longest. */
export async function nextRetry(drill: DrillName, { misses }: RetryQueue, random: Random, engine: Engine) {
  for (const miss of misses) {
    const question = await drillOf({ drill }).retry?.ask(miss, random, engine);
    if (question) return { ...question, source: miss.source, isPrivate: miss.isPrivate };
  }
  return undefined;
}
