import type { AskedSquare, Counts } from './question';

/** By square. */
export type GivenCounts = Record<string, Counts>;

/** The sum, over both colours on every square, of the distance from the right count. A missing square is zeros. */
export function countError(squares: readonly AskedSquare[], given: GivenCounts): number {
  return squares.reduce((sum, { square, white, black }) => {
    const answer = given[square] ?? { white: 0, black: 0 };
    return sum + Math.abs(answer.white - white) + Math.abs(answer.black - black);
  }, 0);
}
