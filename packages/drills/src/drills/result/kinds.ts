export const RESULTS = ['white', 'draw', 'black'] as const;
export type Result = (typeof RESULTS)[number];

export const RESULT_KINDS = { white: 'whiteWins', draw: 'drawn', black: 'blackWins' } as const;
export type ResultKind = (typeof RESULT_KINDS)[Result];

/** How many moves the side to move has left. */
export const DISTANCES = [5, 10] as const;
export type Distance = (typeof DISTANCES)[number];

/** The result is chosen first, so that each comes as often however few such games there are. */
export function resultPool(result: Result) {
  return { shares: { [RESULT_KINDS[result]]: 1 }, needs: Object.values(RESULT_KINDS), withGames: true };
}
