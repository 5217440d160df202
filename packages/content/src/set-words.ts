import type { DrillName } from '@chessdrills/drills';
import { DRILL_LABELS } from './drill-labels';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export const dayText = (day: string) => DAY.format(new Date(day));

/** The mistakes in a set are its maker's, and not the player's. */
export const NAMES_IN_A_SET = {
  ...Object.fromEntries(Object.entries(DRILL_LABELS).map(([drill, { name }]) => [drill, name])),
  mistake: 'Find a better move',
} as Record<DrillName, string>;

export const SET_RULES = {
  daily: 'Everyone gets the same questions today. At the end you see how others did.',
  attempt: 'Your first attempt counts. Each answer is explained.',
  clock: 'Each question is timed until you answer it. You can take a break between questions.',
};

export const FIRST_POSITION = 'The first position. Its question comes when you start.';

export const NO_SUCH_SET = {
  heading: 'There is no such set',
  text: 'It may have been deleted, or the link may be cut short. Ask whoever sent it.',
};
