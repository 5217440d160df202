import type { WholeGame } from '../games/records';

/** What to store of an imported game, and what that adds. Undefined if it brings nothing that the copy lacks. */
export function mergeGame(own: WholeGame | undefined, given: WholeGame) {
  if (!own) return { game: given, adds: 'games', count: 1 } as const;
  // The copy has it as the other player's game.
  if (own.stored.side !== given.stored.side) return undefined;
  if (!own.review) {
    const { state, digest } = given.stored;
    const game = { ...given, stored: { ...own.stored, state, digest } };
    return given.review && ({ game, adds: 'reviews', count: 1 } as const);
  }
  const dropped = new Set(given.cards.filter(({ isDropped }) => isDropped).map(({ id }) => id));
  const count = own.cards.filter(({ id, isDropped }) => !isDropped && dropped.has(id)).length;
  const cards = own.cards.map((card) => (dropped.has(card.id) ? { ...card, isDropped: true } : card));
  return count > 0 ? ({ game: { ...own, cards }, adds: 'dropped cards', count } as const) : undefined;
}
