import type { Game } from '@chessdrills/chess/pgn';
import type { Random } from '../random';
import type { FoundPosition, GamePosition } from './game-positions';
import type { PositionKind } from './pool';

/** Picks a game's positions for one drill. */
export interface Finder {
  /** Raise it when `find` changes, and every library is indexed again. */
  version: number;
  kinds: readonly PositionKind[];
  /** Each must make a question of its kind. */
  find(game: Game, positions: GamePosition[], random: Random): FoundPosition<PositionKind>[];
}
