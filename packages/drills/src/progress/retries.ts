import type { Engine } from '@chessdrills/engine';
import { DRILL_NAMES, drillOf, DRILLS, type DrillName } from '../registry';
import { isRetired, type Retired } from '../positions/retired';
import type { Random } from '../random';
import { isSeenAhead, isUnseen, type Answered } from './answered';
import { isSameMiss, missIn, missOnBoard, scheduleAfter, type Miss } from './miss';
import { MOST_MISSES, MOST_SCHEDULED, SLOW, SLOW_AT_FIRST } from './settings';

export const RETRIED_DRILLS = DRILL_NAMES.filter((name) => DRILLS[name].retry);

/** The drill whose misses an answer can change, if there is one. A card comes back on its own schedule. */
export function retriedIn({ drill, focus }: Answered): DrillName[] {
  if (drill === 'board') return ['count'];
  return DRILLS[drill].retry && focus !== 'cards' ? [drill] : [];
}

/** One drill's misses and slow answers. */
export interface RetryQueue {
  /** Those that have yet to be put right. The next to be retried comes first. */
  misses: Miss[];
  /** Those that return only when they are due, in Today. The soonest comes first. */
  scheduled?: Miss[];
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

export const byDue = (misses: Miss[]) => misses.toSorted((a, b) => (a.schedule?.due ?? 0) - (b.schedule?.due ?? 0));

/** The queue with this answer in the miss's schedule. If it `waits`, it goes to the back of those to be put right. */
function withMiss(queue: RetryQueue, miss: Miss, { time: at, error, millis }: Answered, waits: boolean): RetryQueue {
  const before = [...queue.misses, ...(queue.scheduled ?? [])].find((other) => isSameMiss(other, miss));
  if (!before && !waits && error === 0) return queue;
  const others = (misses: Miss[] = []) => misses.filter((other) => other !== before);
  const [misses, scheduled] = [others(queue.misses), others(queue.scheduled)];
  const schedule = scheduleAfter(before?.schedule, { at, recalled: error === 0, millis });
  if (waits) misses.push({ ...miss, schedule });
  else if (schedule) scheduled.push({ ...miss, schedule });
  // One that gives way keeps its schedule, or slow answers could push a miss out for good.
  scheduled.push(...misses.slice(0, -MOST_MISSES).filter((oldest) => oldest.schedule));
  return { ...queue, misses: misses.slice(-MOST_MISSES), scheduled: byDue(scheduled).slice(-MOST_SCHEDULED) };
}

/** A whole board is too long to ask again, so only its worst squares return. */
function withBoard(queue: RetryQueue, answered: Answered & { drill: 'board' }): RetryQueue {
  const miss = missOnBoard(answered);
  return miss ? withMiss(queue, miss, answered, false) : queue;
}

/** The queue of the answer's `retriedIn`. */
export function withAttempt(before: RetryQueue, answered: Answered): RetryQueue {
  if (answered.drill === 'board') return withBoard(before, answered);
  const { focus, time, error } = answered;
  const queue = withMiss(before, missIn(answered), answered, error > 0 || isSlow(before, answered));
  const { misses } = queue;
  const isTypical = isUnseen(answered) && !answered.timedOut && !isSeenAhead(answered);
  const millis = isTypical ? [...queue.millis, answered.millis].slice(-SLOW.window) : queue.millis;
  if (focus !== 'misses') return { ...queue, millis };
  return {
    ...queue,
    misses: misses.map((waiting) => ({ ...waiting, isLeftOver: true })),
    millis,
    clearedAt: misses.length === 0 ? time : queue.clearedAt,
    retriedAt: time,
  };
}

/** The queue without its retired or obsolete positions. A retry that left only those behind has emptied it. */
export function stillAsked(drill: DrillName, queue: RetryQueue, retired: Retired): RetryQueue {
  const isAsked = (miss: Miss) => !isRetired(retired, miss) && !drillOf({ drill }).retry?.isObsolete?.(miss);
  const [misses, scheduled] = [queue.misses.filter(isAsked), queue.scheduled?.filter(isAsked)];
  const wasEmptied = misses.length < queue.misses.length && !misses.some(({ isLeftOver }) => isLeftOver);
  return { ...queue, misses, scheduled, clearedAt: (wasEmptied ? queue.retriedAt : undefined) ?? queue.clearedAt };
}

/** The question that has waited longest. */
export async function nextRetry(drill: DrillName, { misses }: RetryQueue, random: Random, engine: Engine) {
  for (const miss of misses) {
    const question = await drillOf({ drill }).retry?.ask(miss, random, engine);
    if (question) return { ...question, source: miss.source, isPrivate: miss.isPrivate };
  }
  return undefined;
}
