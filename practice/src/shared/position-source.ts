import type { Game } from '@chessdrills/contracts/http';
import type { Pool, PositionKind } from '@chessdrills/drills';

export interface DrawnPosition {
  fen: string;
  kind: PositionKind;
  game: Game;
}

export interface Draw {
  /** Ends "has no position for …". */
  purpose: string;
  /** Left out: the games that the app carries. */
  libraryId?: string;
  /** Whether a position has been asked lately. */
  isRecent(fen: string): boolean;
}

export abstract class PositionSource {
  /** Refuses with NO_POSITIONS if the library has none of the pool. */
  abstract take(pool: Pool, draw: Draw): Promise<DrawnPosition>;
}
