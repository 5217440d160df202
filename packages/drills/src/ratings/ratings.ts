import { isUnseen, type Answered, type Submission } from '../progress/answered';
import { DRILL_NAMES, drillOf, DRILLS, type DrillName } from '../registry';
import { afterAttempt, shownRating, UNRATED, type Attempt, type DrillRating } from './glicko';
import type { RatingChange } from './schemas';

/** A fold over the player's own answers, in their order. */
export type Ratings = Partial<Record<DrillName, DrillRating>>;

export const RATED_DRILLS = DRILL_NAMES.filter((name) => DRILLS[name].rating);

export type RatedAnswer = Submission & Pick<Answered, 'error' | 'timedOut' | 'focus' | 'difficulty'>;

/** Undefined unless the answer is rated. One that was given no difficulty, offline or long ago, has its first estimate. */
export function attemptIn(answer: RatedAnswer): Attempt | undefined {
  const { rating: rule } = drillOf(answer);
  if (!rule || answer.timedOut || !isUnseen(answer)) return undefined;
  const { difficulty, guess } = rule.estimate(answer);
  const isRight = rule.isRight?.(answer, answer.given) ?? answer.error === 0;
  return { difficulty: answer.difficulty ?? Math.round(difficulty), guess, isRight };
}

/** The same object if the answer is not rated. */
export function withRated(ratings: Ratings, answer: RatedAnswer): Ratings {
  const attempt = attemptIn(answer);
  return attempt ? { ...ratings, [answer.drill]: afterAttempt(ratings[answer.drill] ?? UNRATED, attempt) } : ratings;
}

/** Undefined if the drill's rating has had no answer since. */
export function changeIn(drill: DrillName, before: Ratings, { [drill]: after }: Ratings): RatingChange | undefined {
  if (!after || after === before[drill]) return undefined;
  const shown = shownRating(after);
  return { ...shown, change: shown.rating - shownRating(before[drill] ?? UNRATED).rating };
}

export function ratingsBody(ratings: Ratings) {
  return {
    ratings: RATED_DRILLS.map((drill) => {
      const { answers, ...rating } = ratings[drill] ?? UNRATED;
      return { drill, ...shownRating(rating), answers };
    }),
  };
}
