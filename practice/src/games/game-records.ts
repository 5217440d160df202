import { DrillError, REVIEW_LIMITS } from '@chessdrills/drills';
import { counted } from '@chessdrills/ui/numbers/quantities';
import type { Reading, StoreList, Writing } from '../storage/writing';
import type { WholeGame } from './records';

export const GAME_STORES: StoreList = ['gameSources', 'games', 'reviews', 'cards'];

export function requireRoom(games: number): void {
  if (games <= REVIEW_LIMITS.games) return;
  const message = `The app keeps up to ${counted(REVIEW_LIMITS.games, 'game')}. Remove some games, or a source, to add more.`;
  throw new DrillError('unable', 'TOO_MANY_GAMES', message);
}

export async function getGame(reading: Reading, id: string): Promise<WholeGame | undefined> {
  const [stored, review, cards] = await Promise.all([
    reading.objectStore('games').get(id),
    reading.objectStore('reviews').get(id),
    reading.objectStore('cards').index('gameId').getAll(id),
  ]);
  return stored && { stored, review, cards };
}

export async function putGame(saving: Writing, { stored, review, cards }: WholeGame): Promise<void> {
  await Promise.all([
    saving.objectStore('games').put(stored),
    review && saving.objectStore('reviews').put(review, stored.id),
    ...cards.map((card) => saving.objectStore('cards').put(card)),
  ]);
}

export async function deleteGame(removing: Writing, id: string): Promise<void> {
  const cards = removing.objectStore('cards');
  const cardIds = await cards.index('gameId').getAllKeys(id);
  await Promise.all([
    removing.objectStore('games').delete(id),
    removing.objectStore('reviews').delete(id),
    ...cardIds.map((cardId) => cards.delete(cardId)),
  ]);
}
