import type { Engine } from '@chessdrills/engine';
import type { Random } from '../random';
import type { FoundPosition, Line } from './game-positions';
import type { PositionKind } from './pool';

/** Picks a game's positions for a drill that asks only what the engine has confirmed. A game takes it about a second. */
export interface Checker {
  /** Raise it when `check` changes. Earlier positions are then never asked, and `npm run check-games` must be run. */
  version: number;
  kinds: readonly PositionKind[];
  /** Each position's payload is what the engine found. The game may be a position with no moves. */
  check(game: Line, engine: Engine, random: Random): Promise<FoundPosition<PositionKind>[]>;
}
