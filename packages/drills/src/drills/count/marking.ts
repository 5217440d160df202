import type { AskedSquare, Counts } from './question';

/** By square. */
export type GivenCounts = Record<string, Counts>;

type Solved = Pick<AskedSquare, 'white' | 'black' | 'plain'>;

const distance = (one: Counts, other: Counts) => Math.abs(one.white - other.white) + Math.abs(one.black - other.black);

/** The distance from the right count, over both colours, or from the plain count if that is accepted and nearer. */
export function squareError(solved: Solved, given: Counts = { white: 0, black: 0 }): number {
  return Math.min(distance(solved, given), distance(solved.plain ?? solved, given));
}

/** A missing square is zeros. */
export function countError(squares: readonly AskedSquare[], given: GivenCounts): number {
  return squares.reduce((sum, asked) => sum + squareError(asked, given[asked.square]), 0);
}
