import type { SittingSummary } from '@chessdrills/contracts/http';
import { LIST_NAMES } from '../lists/list-names';
import { SecondsPipe } from '../time/seconds';

interface Score {
  label: string;
  figure: string;
  best: boolean;
  /** The personal best before this sitting. */
  previous: string | null;
}

const seconds = new SecondsPipe();

/** A sitting's points, or else its efficiency in each category. */
export function scoresOf({ scores, points }: SittingSummary): Score[] {
  if (points) {
    const { total, previousBest } = points;
    const best = total > (previousBest ?? 0);
    return [{ label: 'Points', figure: `${total}`, best, previous: previousBest?.toString() ?? null }];
  }
  return scores.map(({ category, efficiency, previousBest }) => ({
    label: category === 'normal' || category === 'blitz' ? `${LIST_NAMES[category]} efficiency` : 'Efficiency',
    figure: seconds.transform(efficiency),
    best: previousBest === null || efficiency < previousBest,
    previous: previousBest === null ? null : seconds.transform(previousBest),
  }));
}
