import type { CardList } from '@chessdrills/drills';
import type { StoredCard, StoredGame } from '@chessdrills/ui/practice-data/own-games';

/** `games` come newest first. */
export function cardList(games: StoredGame[], cards: StoredCard[]): CardList {
  const places = new Map(games.map(({ id }, place) => [id, place]));
  const placeOf = ({ gameId }: StoredCard) => places.get(gameId) ?? 0;
  const entries = cards
    .toSorted((a, b) => placeOf(a) - placeOf(b) || a.ply - b.ply)
    .map(({ id, motif, isDropped, card: { position, severity, asSafe } }) => {
      return { id, motif, isDropped, position, severity, isPaired: asSafe !== undefined };
    });
  return { entries, games: games.length, waiting: games.filter(({ state }) => state === 'waiting').length };
}
