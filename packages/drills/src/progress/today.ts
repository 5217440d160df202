import type { CardsDue } from '../cards/schemas';
import { SITTING_LENGTH } from '../defaults';
import type { Sitting } from '../play/sitting';
import { ideaToTrain, type Progress, type Task } from './progress';
import { NO_RETRIES, RETRIED_DRILLS } from './retries';
import type { Today } from './schemas';
import { streakOf, weekOf, type Calendar } from './streak';

/** No task asks for more than a sitting, so a day's work has an end. `cards` is left out if they cannot be had. */
export function planToday(
  progress: Progress,
  dayOf: Calendar,
  now: number,
  underWay?: Sitting | null,
  cards?: CardsDue,
): Today {
  const { attendance, retries, worked } = progress;
  const today = dayOf(now);
  const isToday = (time?: number) => time !== undefined && dayOf(time) === today;
  const stateOf = (task: Task, waiting = SITTING_LENGTH) => {
    const done = worked[task]?.filter(isToday).length ?? 0;
    return { task, done, left: Math.min(waiting, SITTING_LENGTH - done) };
  };

  // Every other question of `safeCards` is a sound move.
  const own = cards ? [stateOf('cards', cards.due + cards.freshToday), stateOf('safeCards', 2 * cards.dueAsSafe)] : [];
  // Once the misses have been cleared, new ones wait for tomorrow. Otherwise playing on would undo the day.
  const misses = RETRIED_DRILLS.map((drill) => {
    const queue = retries[drill] ?? NO_RETRIES;
    return stateOf(`${drill}Misses`, isToday(queue.clearedAt) ? 0 : queue.misses.length);
  });
  const weakSpot = ideaToTrain(progress, underWay) ?? null;
  const training = stateOf('weakSpot');
  const last = weakSpot || training.left === 0 ? training : stateOf('sitting');
  return {
    streak: streakOf(attendance, dayOf, now),
    week: weekOf(attendance, dayOf, now),
    weakSpot,
    tasks: [...[...own, ...misses].filter(({ done, left }) => done + left > 0), last],
  };
}
