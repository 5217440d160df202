import type { SquareName } from 'chessops';
import { MAX_RANKED_COUNT, SQUARES_PER_QUESTION } from '../defaults';
import { squareError } from '../drills/count/marking';
import type { AskedSquare } from '../drills/count/question';
import { drillOf, type DrillName, type TypesOf } from '../registry';
import { DAY, reviewed, type Pace, type Review, type Schedule } from '../schedule';
import type { Answered, Origin, Submission } from './answered';
import { REMEMBERED_DAYS } from './settings';

/** A miss has to be worked out again, so it takes longer than a move that is recalled. */
const PACE: Pace = { easyMillis: 6_000, hardMillis: 45_000 };

/** A schedule without its tallies, as a drill's misses are stored in one row. */
export type MissSchedule = Omit<Schedule, 'answers' | 'recalled' | 'millis'>;

/** A question that is kept to be asked again. */
export type Miss = TypesOf[DrillName]['miss'] &
  Origin & {
    fen: string;
    /** It was still waiting after the latest retry. */
    isLeftOver?: boolean;
    /** Absent if it was only slow. */
    schedule?: MissSchedule;
  };

export function missIn(answered: Answered): Miss {
  const { fen, source, isPrivate } = answered;
  return { fen, ...drillOf(answered).retry?.keep(answered), source, isPrivate };
}

/** The fields are sorted, as the database does not keep their order. A question is the same whatever checked it. */
const keyOf = ({ source, isPrivate, isLeftOver, schedule, engine, ...question }: Miss & { engine?: string }) =>
  JSON.stringify(Object.entries(question).sort());

export const isSameMiss = (one: Miss, other: Miss) => one.fen === other.fen && keyOf(one) === keyOf(other);

const rounded = (value: number) => Number(value.toFixed(3));

/** Undefined if it was never missed, or is now well remembered. */
export function scheduleAfter(before: MissSchedule | undefined, review: Review): MissSchedule | undefined {
  if (!before && review.recalled) return undefined;
  const after = reviewed(before && { ...before, answers: 0, recalled: 0, millis: 0 }, review, PACE);
  const { due, seenAt, scheduledAt, missed, stability, difficulty } = after;
  if (due - scheduledAt >= REMEMBERED_DAYS * DAY) return undefined;
  return { due, seenAt, scheduledAt, missed, stability: rounded(stability), difficulty: rounded(difficulty) };
}

/**
 * A whole board's worst squares, as a question of count the square. If fewer than three were missed, the busiest
 * others fill it up. A square is left out if that drill would mark it otherwise, or has no key for its count.
 */
export function missOnBoard({ fen, squares, given, source, isPrivate }: Submission<'board'>): Miss | undefined {
  const errorOn = (asked: AskedSquare) => squareError(asked, given[asked.square]);
  const chosen = squares
    .filter(({ plain, white, black }) => !plain && Math.max(white, black) <= MAX_RANKED_COUNT)
    .sort((a, b) => errorOn(b) - errorOn(a) || b.white + b.black - (a.white + a.black))
    .slice(0, SQUARES_PER_QUESTION);
  if (chosen.length < SQUARES_PER_QUESTION || !chosen.some(errorOn)) return undefined;
  const names: SquareName[] = chosen.map(({ square }) => square).sort();
  return { fen, squares: names, source, isPrivate };
}
