import type { Random } from '../random';
import { TRAINING_REDRAWS, WEAK_SPOT_SHARE } from './settings';

/** Whether the next question of a weak spot's training turns on it. */
export const isOnTheme = (random: Random) => 100 * random() < WEAK_SPOT_SHARE;

/** Libraries are not indexed by every weakness, so a question is drawn again until it suits, or the tries run out. */
export async function redrawn<Question>(
  first: Question,
  suits: (question: Question) => boolean,
  draw: () => Promise<Question>,
  redraws = TRAINING_REDRAWS,
): Promise<Question> {
  let question = first;
  for (let drawn = 0; drawn < redraws && !suits(question); drawn++) {
    // There is a question in hand, so a library that has no other to give is no fault.
    const other = await draw().catch(() => undefined);
    if (!other) break;
    question = other;
  }
  return question;
}
