import type { Game } from '@chessdrills/chess/pgn';
import { findCountPositions } from '../count/find-positions';
import { findHangingPositions } from '../hanging/find-positions';
import type { Random } from '../random';
import { findResultPosition } from '../result/find-position';
import type { PositionKind } from './kinds';
import { momentsOf, type FoundPosition } from './moments';

const FINDERS = [findCountPositions, findHangingPositions, findResultPosition];

/** A few positions of a game for each drill. Each is sure to make a question of its kind. */
export function findPositions(game: Game, random: Random): FoundPosition<PositionKind>[] {
  const moments = momentsOf(game);
  return FINDERS.flatMap((find): FoundPosition<PositionKind>[] => find(game, moments, random));
}
