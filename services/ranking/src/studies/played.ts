import { UNRATED, withRated, type Answered, type DrillRating, type Ratings } from '@chessdrills/drills';
import { readAnswers } from '../replay/scored-answers';
import type { Task } from '../replay/task';

/** A rating says little before this many answers. */
export const SETTLED_AFTER = 20;

export interface Played {
  playerId: string;
  answered: Answered;
  /** In the answer's drill, before it. */
  rating: DrillRating;
}

/**
 * Visits the answers that a study counts: those given on the site, and not struck. Returns each player's ratings as they
 * then stand, which the practice app's results move too.
 */
export async function readPlayed(task: Task, visit: (played: Played) => void): Promise<Map<string, Ratings>> {
  const ratings = new Map<string, Ratings>();
  await readAnswers(task, ({ event: { playerId, decoded }, answered, isStruck }) => {
    if (isStruck) return;
    const before = ratings.get(playerId) ?? {};
    ratings.set(playerId, withRated(before, answered));
    if (decoded.event?.$case === 'questionClosed' && !answered.timedOut) {
      visit({ playerId, answered, rating: before[answered.drill] ?? UNRATED });
    }
  });
  return ratings;
}
