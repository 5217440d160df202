import type { Digest, FoundCard, GameOfPlayer, GameReview } from '@chessdrills/drills';

/** A name in the player's files. */
export interface StoredSource {
  /** It follows from the name, as a game's does from the game, so that two copies agree on it. */
  id: string;
  /** Empty for games that name nobody. */
  username: string;
  createdAt: number;
  /** When a file was last added. */
  fetchedAt: number;
}

export interface StoredGame extends GameOfPlayer {
  id: string;
  sourceId: string;
  addedAt: number;
  /** Among the games that were added with it, from 0 for the newest. */
  place: number;
  state: 'waiting' | 'reviewed' | 'failed';
  /** Once it is reviewed. */
  digest?: Digest;
}

export interface StoredCard extends FoundCard {
  id: string;
  gameId: string;
  isDropped: boolean;
}

/** My games, since format 2. */
export interface GameStores {
  gameSources: { key: string; value: StoredSource };
  games: { key: string; value: StoredGame; indexes: { sourceId: string; state: StoredGame['state'] } };
  /** By their game's id. */
  reviews: { key: string; value: GameReview };
  cards: { key: string; value: StoredCard; indexes: { gameId: string } };
}
