import { DrillError } from '../drill-error';
import { nothingDue } from '../drills/opening/nothing-due';
import { nextDue, type DeckCard } from './deck';
import { noGames, type CardList } from './own-cards';

/** Why there is nothing to ask. `noCards` is what to say if the reviews are done and left no card that suits. */
export function nothingToAsk({ games, waiting }: CardList, deck: DeckCard[], now: number, noCards: string): DrillError {
  if (games === 0) return noGames();
  if (deck.length > 0) return new DrillError('unable', 'NOTHING_DUE', nothingDue((nextDue(deck, now) ?? now) - now));
  if (waiting === 0) return new DrillError('unable', 'NO_CARDS', noCards);
  const message = 'Your games are still waiting for their review. Each mistake can be asked as soon as it is found.';
  return new DrillError('unable', 'REVIEWS_UNDER_WAY', message);
}
