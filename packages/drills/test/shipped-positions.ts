import { DRILLS, readShipped } from '@chessdrills/drills';
import { readFileSync } from 'node:fs';

/** A drill's checked positions of the bundled games, by game. */
export function shippedGames(drill) {
  return readShipped(readFileSync(`data/checked/${drill}.jsonl`, 'utf8'), DRILLS[drill].checker.version);
}

export const shippedPositions = (drill) => [...shippedGames(drill).values()].flat();
