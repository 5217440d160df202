import { digestOf, gameIdentity, nameKey, type FoundCard, type GameReview, type PlayedGame } from '@chessdrills/drills';
import type { StoredCard, StoredGame } from '@chessdrills/ui/practice-data/own-games';
import { v5 } from 'uuid';

// Ids follow from what they name. So copies that add the same file agree on them, and an import finds what it has.
const NAMESPACE = '6b0f6c1e-52a7-4d0b-9a55-3f1c8e7d24b9';
/** As bytes, since `v5` throws on a string with half a surrogate pair. */
const idOf = (text: string) => v5(new TextEncoder().encode(text), NAMESPACE);

export const sourceIdOf = (username: string) => idOf(`source ${nameKey(username)}`);
export const gameIdOf = (game: PlayedGame) => idOf(`game ${gameIdentity(game)}`);
const cardIdOf = (gameId: string, ply: number) => idOf(`card ${gameId} ${ply}`);

/** Games with no date come last. */
export function newestFirst(a: StoredGame, b: StoredGame): number {
  const byDate = (b.game.playedAt ?? -Infinity) - (a.game.playedAt ?? -Infinity);
  return byDate || b.addedAt - a.addedAt || a.place - b.place;
}

/** Each once: those that are new, and those that are held as the other side's, which they replace. */
export function gamesToAdd<Game extends Pick<StoredGame, 'id' | 'side'>>(games: Game[], held: StoredGame[]): Game[] {
  const sides = new Map(held.map(({ id, side }) => [id, side]));
  return [...new Map(games.map((game) => [game.id, game])).values()].filter(({ id, side }) => sides.get(id) !== side);
}

/** A game with all that is stored of it. */
export interface WholeGame {
  stored: StoredGame;
  review?: GameReview;
  cards: StoredCard[];
}

export function withReview(stored: StoredGame, review: GameReview, cards: FoundCard[]): WholeGame {
  return {
    stored: { ...stored, state: 'reviewed', digest: digestOf(stored.game, review, stored.side) },
    review,
    cards: cards.map((card) => ({ isDropped: false, ...card, id: cardIdOf(stored.id, card.ply), gameId: stored.id })),
  };
}
