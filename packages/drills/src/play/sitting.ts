import type { Idea, Level } from '../drills/count/question';
import { SITTING_LENGTH } from '../defaults';
import type { Mark } from '../drill';
import type { ListChoice } from '../lists';
import { VARIANTS, type Series } from '../registry';

/** Practice on positions that are not drawn at random. */
export type Focus = 'misses' | 'weakSpot' | 'position' | 'cards';

/** What a sitting is played for. */
export interface SittingKind {
  lists: ListChoice;
  /** Null except in count the square at a practice level. */
  level: Level | null;
  series?: Series;
  focus?: Focus;
}

export interface Sitting extends SittingKind {
  /** The error of each answer so far. */
  errors: number[];
  millis: number;
  /** In a drill that gives them. */
  points?: number;
  /** The weak spot that it trains to its end, even if its first answers mend that one. */
  idea?: Idea;
  /** Given if it is shorter than usual, as there are too few cards. */
  length?: number;
}

export function newSitting({ lists, level, series, focus, idea }: SittingKind & Pick<Sitting, 'idea'>): Sitting {
  return { lists, level, series, focus, idea, errors: [], millis: 0 };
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

export function withAnswer(sitting: Sitting, { error, points }: Mark, millis: number): Sitting {
  return {
    ...sitting,
    errors: [...sitting.errors, error],
    millis: sitting.millis + millis,
    points: points === undefined ? undefined : (sitting.points ?? 0) + points,
  };
}
