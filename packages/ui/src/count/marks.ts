import type { SquareSolution } from '@chessdrills/contracts/http';
import type { Color } from 'chessops';
import { currentColor, currentSquare, type Entry } from './entry';

/** A marked square as it is drawn, on the board and in the row of squares. */
export interface Mark {
  square: string;
  white: number | null;
  black: number | null;
  current: boolean;
  cursor?: Color | null;
  /** Absent until the answer is marked. */
  right?: boolean;
}

/** A square's solution, without what its explanation ends with. */
export type MarkedSquare = Omit<SquareSolution, 'reason' | 'explanations'>;

export function entryMarks(squares: readonly string[], entry: Entry): Mark[] {
  return squares.map((square, i) => {
    const current = i === currentSquare(entry);
    const [white = null, black = null] = entry.slots.slice(i * 2);
    return { square, white, black, current, cursor: current ? currentColor(entry) : null };
  });
}

export function solutionMarks(solution: readonly MarkedSquare[], shown: number | null): Mark[] {
  return solution.map((solved, i) => {
    const { square, white, black } = solved;
    return { square, white, black, current: i === shown, right: isRight(solved) };
  });
}

function isRight({ white, black, given }: MarkedSquare): boolean {
  return given.white === white && given.black === black;
}

/** The explanation opens where there is most to learn. */
export function firstMiss(solution: readonly MarkedSquare[]): number {
  return Math.max(
    0,
    solution.findIndex((solved) => !isRight(solved)),
  );
}

export function markText({ square, white, black, right }: Mark): string {
  const counts = `White ${white ?? 'blank'}, Black ${black ?? 'blank'}`;
  if (right === undefined) return `${square}: ${counts}`;
  return right ? `${square}: right, ${counts}` : `${square}: missed, it is ${counts}`;
}
