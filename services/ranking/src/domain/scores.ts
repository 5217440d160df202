import { listsOf, type List, type ListChoice, type Totals } from '@chessdrills/drills';
import type { Table } from './tables';

/** How an answer went. */
export interface Attempt {
  millis: number;
  error: number;
}

/** A scored ranked answer. */
export interface Answer extends Attempt {
  version: number;
  time: number;
  lists: ListChoice;
  timedOut: boolean;
  /** Where it counts, if not on the lists that it was played for. */
  table?: Table;
  points?: number;
}

/** Integer sums over a player's answers in one table. Efficiency and mean points both follow from them. */
export interface Score extends Totals {
  points: number;
  /** The time of the latest answer, which breaks a tie. */
  reachedAt: number;
}

export const NO_ANSWERS: Totals = { answers: 0, millis: 0, error: 0 };

export function plus(totals: Totals, { millis, error }: Attempt): Totals {
  return { answers: totals.answers + 1, millis: totals.millis + millis, error: totals.error + error };
}

/** Some of a table's sums. They count until each of the lists in `heldBy` has been reset. */
export interface Tally {
  table: Table;
  heldBy: ListChoice;
  score: Score;
}

export function sum(a: Score, b: Score): Score {
  return {
    answers: a.answers + b.answers,
    millis: a.millis + b.millis,
    error: a.error + b.error,
    points: a.points + b.points,
    reachedAt: Math.max(a.reachedAt, b.reachedAt),
  };
}

function withTally(tallies: Tally[], added: Tally): Tally[] {
  if (added.heldBy === 'none') return tallies;
  const alike = tallies.find(({ table, heldBy }) => table === added.table && heldBy === added.heldBy);
  if (!alike) return [...tallies, added];
  return tallies.map((tally) =>
    tally === alike ? { table: added.table, heldBy: added.heldBy, score: sum(alike.score, added.score) } : tally,
  );
}

function without(choice: ListChoice, isReset: (list: List) => boolean): ListChoice {
  const left = listsOf(choice).filter((list) => !isReset(list));
  return left.length > 1 ? choice : (left[0] ?? 'none');
}

/** Those of an answer's lists that still hold it after a reset. */
export function leftAfter(heldBy: ListChoice, reset: ListChoice): ListChoice {
  return without(heldBy, (list) => listsOf(reset).includes(list));
}

/** Each table that an answer counts in, and the lists that hold it there. */
export function holdersOf({ table, lists }: Pick<Answer, 'table' | 'lists'>): Omit<Tally, 'score'>[] {
  return table ? [{ table, heldBy: lists }] : listsOf(lists).map((list) => ({ table: list, heldBy: list }));
}

export function scoreOf({ millis, error, points = 0, time }: Answer): Score {
  return { answers: 1, millis, error, points, reachedAt: time };
}

/** `isReset` tells whether a list has been reset since the answer, as can be so in a refold. */
export function tallied(tallies: Tally[], answer: Answer, isReset: (list: List) => boolean): Tally[] {
  const score = scoreOf(answer);
  const holders = holdersOf({ table: answer.table, lists: without(answer.lists, isReset) });
  return holders.reduce((all, { table, heldBy }) => withTally(all, { table, heldBy, score }), tallies);
}

export function afterReset(tallies: Tally[], reset: ListChoice): Tally[] {
  return tallies.map((tally) => ({ ...tally, heldBy: leftAfter(tally.heldBy, reset) })).reduce(withTally, []);
}

export function scoreIn({ tallies = [] }: { tallies?: Tally[] }, table: Table): Score | undefined {
  const scores = tallies.flatMap((tally) => (tally.table === table ? tally.score : []));
  return scores.length > 0 ? scores.reduce(sum) : undefined;
}
