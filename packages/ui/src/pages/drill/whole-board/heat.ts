import { listed } from '@chessdrills/chess';
import type { SquareSolution } from '@chessdrills/contracts/http';
import { squareError } from '@chessdrills/drills';

/** In place of a square's index: no one square is explained. */
export const HEAT_MAP = -1;
/** An error of this or more has the deepest colour. */
export const HOTTEST = 3;
const MOST_SPOKEN = 8;

export function errorOn(solved: SquareSolution): number {
  return squareError(solved, solved.given);
}

export function gavePlainCount({ plain, given }: SquareSolution): boolean {
  return plain !== undefined && squareError(plain, given) === 0;
}

/** Empty unless the player gave a plain count where the right one differs. */
export function plainCountsText(solution: readonly SquareSolution[]): string {
  const squares = solution.filter(gavePlainCount).map(({ square }) => square);
  if (squares.length === 0) return '';
  return `On ${listed(squares)} you gave the plain count, which is accepted too, as the one shown rests on a level 4 rule`;
}

export function missesText(solution: readonly SquareSolution[]): string {
  const missed = solution.filter(errorOn).length;
  return missed ? `You missed ${missed} of ${solution.length} squares` : `All ${solution.length} squares are right`;
}

/** The worst misses, by name. */
export function spokenMisses(solution: readonly SquareSolution[]): string[] {
  const misses = solution.filter(errorOn).sort((a, b) => errorOn(b) - errorOn(a));
  const named = misses
    .slice(0, MOST_SPOKEN)
    .map(({ square, white, black }) => `${square} is White ${white}, Black ${black}`);
  const unnamed = misses.length - named.length;
  return [missesText(solution), ...named, unnamed ? `And ${unnamed} more` : '', plainCountsText(solution)].filter(
    Boolean,
  );
}
