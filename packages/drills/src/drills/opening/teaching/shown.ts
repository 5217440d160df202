import { reviewed, type Review } from '../../../schedule';
import type { Card } from '../deck';

/** Whether the player has been shown the move, and has yet to be asked it. */
export const isOnlyShown = (card: Card | undefined) => card?.answers === 0;

/**
 * The card after an answer. Copying a move that is on show says nothing of memory: a new card comes back as a miss does,
 * though it counts as no answer, and one that was learnt meanwhile on another device keeps its schedule.
 */
export function cardAfter(card: Card | undefined, { isShown, ...review }: Review & { isShown?: boolean }): Card {
  if (!isShown) return reviewed(card, review);
  return card ?? { ...reviewed(undefined, { at: review.at, recalled: false, millis: 0 }), answers: 0 };
}
