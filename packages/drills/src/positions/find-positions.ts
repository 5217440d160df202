import type { Game } from '@chessdrills/chess/pgn';
import type { Random } from '../random';
import { DRILL_NAMES, DRILLS } from '../registry';
import type { Finder as DrillFinder } from './finder';
import { positionsOf, type FoundPosition } from './game-positions';
import type { PositionKind } from './pool';

/** With its drill's name, under which a library records the version that indexed it. */
export type Finder = DrillFinder & { name: string };

export const FINDERS: readonly Finder[] = DRILL_NAMES.flatMap((name) => {
  const { finder } = DRILLS[name];
  return finder ? { name, ...finder } : [];
});

/** A few positions of a game for each drill. */
export function findPositions(game: Game, random: Random, finders = FINDERS): FoundPosition<PositionKind>[] {
  const positions = positionsOf(game);
  return finders.flatMap((finder) => finder.find(game, positions, random));
}
