import type { DrillName, Series } from '@chessdrills/drills';

export const DRILL_NAMES: Record<DrillName, string> = {
  count: 'Count the square',
  board: 'Whole board',
  hanging: 'Hanging pieces',
  result: 'Guess the result',
  opening: 'Openings',
};

/** The drills beside count the square. */
export const OTHER_DRILLS = ['board', 'hanging', 'result', 'opening'] as const;
export type OtherDrill = (typeof OTHER_DRILLS)[number];

export interface Destination {
  path: string;
  params?: Record<string, string | number | boolean>;
}

/** Each series' name, and where it is played. */
export const SERIES: Record<Series, Destination & { name: string }> = {
  board: { name: 'Whole board', path: '/drill/board' },
  quadrant: { name: 'Whole board, by quarters', path: '/drill/board' },
  hanging: { name: 'Hanging pieces', path: '/drill/hanging' },
  result5: { name: 'Guess the result, 5 moves', path: '/drill/result', params: { distance: 5 } },
  result10: { name: 'Guess the result, 10 moves', path: '/drill/result', params: { distance: 10 } },
  opening: { name: 'Openings', path: '/openings' },
};
