import type { SquareName } from 'chessops';
import { explainSquare } from '../count/explain';
import type { DrillQuestion } from '../drills';
import { makeHangingQuestion } from '../hanging/make-question';
import { shuffled, type Random } from '../random';
import { isUnseen, type Answered, type Origin } from './answered';
import { MOST_MISSES, SLOW, SLOW_AT_FIRST } from './settings';

export const RETRIED_DRILLS = ['count', 'hanging'] as const;
export type RetriedDrill = (typeof RETRIED_DRILLS)[number];

/** It holds no solution, so a retry is always marked by the rules of the day. */
interface Miss extends Origin {
  fen: string;
  /** In count the square, in alphabetical order. */
  squares?: SquareName[];
}

/** One drill's misses and slow answers. */
export interface RetryQueue {
  /** The next to be retried comes first. */
  misses: Miss[];
  /** The times of the latest answers, which say what is slow for this player. */
  millis: number[];
  /** When a retry last emptied the queue. */
  clearedAt?: number;
}

export const NO_RETRIES: RetryQueue = { misses: [], millis: [] };

function slowAfter({ millis }: RetryQueue): number {
  if (millis.length < SLOW_AT_FIRST.answers) return SLOW_AT_FIRST.millis;
  const median = [...millis].sort((a, b) => a - b)[millis.length >> 1] ?? 0;
  return Math.max(SLOW.leastMillis, SLOW.times * median);
}

export function isSlow(queue: RetryQueue, { millis }: Answered): boolean {
  return millis > slowAfter(queue);
}

const keyOf = ({ fen, squares = [] }: Miss) => [fen, ...squares].join();

/** A miss goes to the back, whether or not it was waiting. One that is answered well leaves. */
export function withAttempt(queue: RetryQueue, answered: Answered): RetryQueue {
  const { fen, source, isPrivate, focus, time } = answered;
  const squares = answered.drill === 'count' ? answered.squares.map(({ square }) => square).sort() : undefined;
  const miss = { fen, squares, source, isPrivate };
  const others = queue.misses.filter((other) => keyOf(other) !== keyOf(miss));
  const misses = answered.error > 0 || isSlow(queue, answered) ? [...others, miss].slice(-MOST_MISSES) : others;
  const isTypical = isUnseen(answered) && !answered.timedOut;
  return {
    misses,
    millis: isTypical ? [...queue.millis, answered.millis].slice(-SLOW.window) : queue.millis,
    clearedAt: focus === 'misses' && misses.length === 0 ? time : queue.clearedAt,
  };
}

/** The question that has waited longest. Its squares are shuffled, so that six digits cannot be learnt by heart. */
export function nextRetry({ misses }: RetryQueue, random: Random): (DrillQuestion & Origin) | undefined {
  for (const { squares: names, ...miss } of misses) {
    if (names) {
      const squares = shuffled(names, random).map((name) => {
        const { square, white, black, ideas } = explainSquare(miss.fen, name);
        return { square, white, black, ideas };
      });
      return { drill: 'count', ...miss, squares };
    }
    const question = makeHangingQuestion(miss.fen);
    if (question) return { drill: 'hanging', ...miss, ...question };
  }
  return undefined;
}
