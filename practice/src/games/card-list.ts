import { REVIEW_LIMITS, type CardList } from '@chessdrills/drills';
import type { StoredCard, StoredGame } from '@chessdrills/ui/practice-data/own-games';

/** `games` come newest first. */
export function cardList(games: StoredGame[], cards: StoredCard[]): CardList {
  const places = new Map(games.map(({ id }, place) => [id, place]));
  const placeOf = ({ gameId }: StoredCard) => places.get(gameId) ?? 0;
  // The card that was dropped may be too old to be listed.
  const dropped = new Set(cards.filter(({ isDropped }) => isDropped).map(({ card }) => card.position));
  const entries = cards
    .toSorted((a, b) => placeOf(a) - placeOf(b) || a.ply - b.ply)
    .slice(0, REVIEW_LIMITS.cards)
    .map(({ id, motif, card: { position, severity, asSafe } }) => {
      return { id, motif, isDropped: dropped.has(position), position, severity, isPaired: asSafe !== undefined };
    });
  return { entries, games: games.length, waiting: games.filter(({ state }) => state === 'waiting').length };
}
