import type { DrillName } from '../registry';
import type { DrillRating } from './glicko';
import { RATED_DRILLS } from './ratings';
import { HISTORY } from './settings';

export interface PastRating extends DrillRating {
  drill: DrillName;
  time: number;
}

/** Whether a rating stays in the history once there is a later one. */
export const isKeptInHistory = ({ answers }: DrillRating) => answers === 1 || answers % HISTORY.answersPerPoint === 0;

/** Evenly spread, with the first and the last. */
function thinned<T>(points: T[]): T[] {
  if (points.length <= HISTORY.most) return points;
  const step = (points.length - 1) / (HISTORY.most - 1);
  return Array.from({ length: HISTORY.most }, (_, place) => points[Math.round(place * step)] as T);
}

/** How many answers lie behind each point of a history that has had so many. */
export function answersInHistory(latest: number): number[] {
  const step = HISTORY.answersPerPoint;
  const kept = Array.from({ length: Math.floor(latest / step) }, (_, place) => (place + 1) * step);
  return thinned([...new Set([1, ...kept, latest])]);
}

/** `past` holds the kept ratings and each drill's latest, in any order. The latest may be there twice. */
export function historyBody(past: PastRating[]) {
  const drills = RATED_DRILLS.map((drill) => {
    const byAnswers = new Map(past.filter((each) => each.drill === drill).map((each) => [each.answers, each]));
    const points = thinned([...byAnswers.values()].sort((a, b) => a.answers - b.answers));
    return {
      drill,
      points: points.map(({ time, rating, deviation }) => ({
        time: new Date(time).toISOString(),
        rating: Math.round(rating),
        deviation: Math.round(deviation),
      })),
    };
  });
  return { drills: drills.filter(({ points }) => points.length > 0) };
}
