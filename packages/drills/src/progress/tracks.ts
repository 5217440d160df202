import { drillOf, SERIES } from '../registry';
import { isSeenAhead, isUnseen, type Answered } from './answered';

/** Answers that are charted together. `count` is all of count the square but see ahead. These names are stored. */
export const TRACKS = ['count', 'ranked', 'level1', 'level2', 'level3', 'level4', ...SERIES] as const;
export type Track = (typeof TRACKS)[number];

/** The narrowest track that an answer is of. */
export function trackOf(answered: Answered): Track {
  const series = drillOf(answered).seriesOf(answered);
  if (series) return series;
  if (answered.ranked) return 'ranked';
  return answered.level ? `level${answered.level}` : 'count';
}

/** The trends that an answer changes. */
export function tracksOf(answered: Answered): Track[] {
  if (!isUnseen(answered)) return [];
  const isUsualCount = answered.drill === 'count' && !isSeenAhead(answered);
  return isUsualCount ? [...new Set<Track>(['count', trackOf(answered)])] : [trackOf(answered)];
}
