import type { DrillName } from './registry';

/** As before a colon. */
export const DRILL_HEADINGS: Record<DrillName, string> = {
  count: 'Count the square',
  board: 'Whole board',
  hanging: 'Hanging pieces',
  result: 'Guess the result',
  opening: 'Openings',
  safe: 'Safe or not',
  threat: 'What’s the threat',
  mistake: 'My mistakes',
};
