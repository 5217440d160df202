import type { Level } from '../drills/count/question';
import { SITTING_LENGTH } from '../defaults';
import type { Mark } from '../drill';
import type { ListChoice } from '../lists';
import { weaknessIn, type Weakness } from '../progress/trials';
import { VARIANTS, type Series } from '../registry';

/** Practice on positions that are not drawn at random. */
export type Focus = 'misses' | 'weakSpot' | 'position' | 'cards' | 'myLevel' | 'set';

/** What a sitting is played for. */
export interface SittingKind {
  lists: ListChoice;
  /** Null except in count the square at a practice level. */
  level: Level | null;
  series?: Series;
  focus?: Focus;
}

/** Its weakness is the weak spot that it trains to its end, even if its first answers mend that one. */
export interface Sitting extends SittingKind, Weakness {
  /** The error of each answer so far. */
  errors: number[];
  millis: number;
  /** In a drill that gives them. */
  points?: number;
  /** What its answers have added to the player's rating, once one has been rated. */
  ratingChange?: number;
  /** Given if it is shorter than usual, as there are too few cards. */
  length?: number;
}

export function newSitting({ lists, level, series, focus, ...trained }: SittingKind & Weakness): Sitting {
  return { lists, level, series, focus, ...weaknessIn(trained), errors: [], millis: 0 };
}

export function sittingLength({ series, focus, length }: Pick<Sitting, 'series' | 'focus' | 'length'>): number {
  if (length) return length;
  if (focus === 'position') return 1;
  return series ? VARIANTS[series].sittingLength : SITTING_LENGTH;
}

/** It is cut to the questions that are left, and never grows again. */
export function withinReach(sitting: Sitting, questionsLeft = Infinity): Sitting {
  const length = sitting.errors.length + questionsLeft;
  return length < sittingLength(sitting) ? { ...sitting, length } : sitting;
}

export function isFinished(sitting: Sitting): boolean {
  return sitting.errors.length >= sittingLength(sitting);
}

export function canContinue(sitting: Sitting, kind: SittingKind): boolean {
  const traits = ['lists', 'level', 'series', 'focus'] as const;
  return !isFinished(sitting) && traits.every((trait) => sitting[trait] === kind[trait]);
}

export function withAnswer(sitting: Sitting, { error, points }: Mark, millis: number, ratingChange?: number): Sitting {
  return {
    ...sitting,
    errors: [...sitting.errors, error],
    millis: sitting.millis + millis,
    points: points === undefined ? undefined : (sitting.points ?? 0) + points,
    ...(ratingChange !== undefined && { ratingChange: (sitting.ratingChange ?? 0) + ratingChange }),
  };
}
