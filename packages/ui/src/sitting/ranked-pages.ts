import type { Series } from '@chessdrills/drills';
import { SERIES_ENTRIES } from '../drill-tiles/drill-catalogue';

/** Where a ranked question of a series is answered. */
export function rankedPage(series: Series | undefined) {
  if (!series) return { name: 'count the square', path: '/drill/ranked' };
  const { name, path, params } = SERIES_ENTRIES[series];
  return { name: name.toLowerCase(), path, queryParams: params };
}
