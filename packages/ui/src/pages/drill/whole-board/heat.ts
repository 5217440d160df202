import type { SquareSolution } from '@chessdrills/contracts/http';

/** In place of a square's index: no one square is explained. */
export const HEAT_MAP = -1;
/** An error of this or more has the deepest colour. */
export const HOTTEST = 3;
const MOST_SPOKEN = 8;

export function errorOn({ white, black, given }: SquareSolution): number {
  return Math.abs(white - given.white) + Math.abs(black - given.black);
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
  return [missesText(solution), ...named, ...(unnamed ? [`And ${unnamed} more`] : [])];
}
