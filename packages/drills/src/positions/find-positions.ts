import type { Game } from '@chessdrills/chess/pgn';
import { findCountPositions } from '../drills/count/find-positions';
import { COUNT_KINDS } from '../drills/count/kinds';
import { findHangingPositions } from '../drills/hanging/find-positions';
import { HANGING_KINDS } from '../drills/hanging/kinds';
import { findResultPosition } from '../drills/result/find-position';
import { RESULT_KINDS } from '../drills/result/kinds';
import type { Random } from '../random';
import { positionsOf, type FoundPosition, type GamePosition } from './game-positions';
import type { PositionKind } from './kinds';

/** Picks a game's positions for one drill. */
export interface Finder {
  /** Its drill's. A library records the version that indexed it under this name. */
  name: string;
  /** Raise it when `find` changes, and every library is indexed again. */
  version: number;
  kinds: readonly PositionKind[];
  /** Each must make a question of its kind. */
  find(game: Game, positions: GamePosition[], random: Random): FoundPosition<PositionKind>[];
}

export const FINDERS: readonly Finder[] = [
  { name: 'count', version: 1, kinds: COUNT_KINDS, find: findCountPositions },
  { name: 'hanging', version: 1, kinds: HANGING_KINDS, find: findHangingPositions },
  { name: 'result', version: 1, kinds: Object.values(RESULT_KINDS), find: findResultPosition },
];

/** A few positions of a game for each drill. */
export function findPositions(game: Game, random: Random, finders = FINDERS): FoundPosition<PositionKind>[] {
  const positions = positionsOf(game);
  return finders.flatMap((finder) => finder.find(game, positions, random));
}
