import { askAimed } from '../ratings/aim';
import { difficultyOf, type Calibration } from '../ratings/difficulty';
import { aimFor, UNRATED } from '../ratings/glicko';
import type { Ratings } from '../ratings/ratings';
import { drillOf, type DrillName } from '../registry';
import type { Supply } from '../supply';
import type { DrawnQuestion } from './events';

/** What is known of the player's skill and of the questions. */
export interface Rated {
  ratings: Ratings;
  calibration: Calibration;
}

/** A question with its difficulty written into it, and at the player's level if it is aimed. */
export async function askRated(
  drill: DrillName,
  ask: (supply: Supply) => Promise<DrawnQuestion>,
  supply: Supply,
  rated: Rated | undefined,
  isAimed: boolean,
): Promise<DrawnQuestion> {
  const rule = drillOf({ drill }).rating;
  if (!rule || !rated) return ask(supply);
  const askWithDifficulty = async (from: Supply) => {
    const question = await ask(from);
    return { ...question, difficulty: difficultyOf(question, rated.calibration) ?? 0 };
  };
  if (!isAimed) return askWithDifficulty(supply);
  return askAimed(supply, {
    aim: aimFor((rated.ratings[drill] ?? UNRATED).rating, rule.meanGuess),
    ask: askWithDifficulty,
    answerOf: (kind) => rule.answerOf?.(kind),
  });
}
