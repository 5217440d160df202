import type { Series } from '@chessdrills/drills';

interface RankedPage {
  name: string;
  path: string;
  queryParams?: { distance: number };
}

const COUNT: RankedPage = { name: 'count the square', path: '/drill/ranked' };
const BY_SERIES: Partial<Record<Series, RankedPage>> = {
  result5: { name: 'guess the result, 5 moves', path: '/drill/result', queryParams: { distance: 5 } },
  result10: { name: 'guess the result, 10 moves', path: '/drill/result', queryParams: { distance: 10 } },
};

/** Where a ranked question of a series is answered. */
export function rankedPage(series: Series | undefined): RankedPage {
  return (series && BY_SERIES[series]) ?? COUNT;
}
