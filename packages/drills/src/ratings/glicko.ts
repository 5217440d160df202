// Glicko's update after one game, with the question as the opponent and an allowance for guessing.
import type { Estimate } from './rule';
import type { Rating } from './schemas';
import { AIM, DRIFT, FIRST_RATING, PROVISIONAL_DEVIATION, RATING_FLOOR, SCALE } from './settings';

export interface DrillRating {
  rating: number;
  deviation: number;
  answers: number;
}

export const UNRATED: DrillRating = { ...FIRST_RATING, answers: 0 };

export interface Attempt extends Pick<Estimate, 'difficulty' | 'guess'> {
  isRight: boolean;
}

const Q = Math.LN10 / SCALE;
const chanceOfSeeing = (lead: number) => 1 / (1 + Math.exp(-Q * lead));

export function chanceRight(rating: number, { difficulty, guess }: Omit<Attempt, 'isRight'>): number {
  return guess + (1 - guess) * chanceOfSeeing(rating - difficulty);
}

/** The slope of an attempt's log-likelihood in the rating, and its Fisher information. */
export function evidenceOf(rating: number, attempt: Attempt): { slope: number; information: number } {
  const [sees, right] = [chanceOfSeeing(rating - attempt.difficulty), chanceRight(rating, attempt)];
  // The share of right answers that are not guesses.
  const known = sees / right;
  return {
    slope: Q * known * (Number(attempt.isRight) - right),
    information: (Q * known) ** 2 * right * (1 - right),
  };
}

export function afterAttempt({ rating, deviation, answers }: DrillRating, attempt: Attempt): DrillRating {
  const { slope, information } = evidenceOf(rating, attempt);
  const before = Math.min(deviation ** 2 + DRIFT ** 2, FIRST_RATING.deviation ** 2);
  const variance = 1 / (1 / before + information);
  // One step overshoots where the attempt was a great surprise and the rating is still loose.
  const step = Math.max(-deviation / 2, Math.min(deviation / 2, variance * slope));
  return { rating: Math.max(RATING_FLOOR, rating + step), deviation: Math.sqrt(variance), answers: answers + 1 };
}

/** The difficulty at which a player gets `AIM` right, guesses included. */
export function aimFor(rating: number, meanGuess: number): number {
  const sees = (AIM - meanGuess) / (1 - meanGuess);
  return rating - Math.log(sees / (1 - sees)) / Q;
}

export function shownRating({ rating, deviation }: Omit<DrillRating, 'answers'>): Rating {
  const shown = { rating: Math.round(rating), deviation: Math.round(deviation) };
  return { ...shown, provisional: shown.deviation > PROVISIONAL_DEVIATION };
}
