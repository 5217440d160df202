import type { Score } from '@chessdrills/chess';

export interface Search {
  fen: string;
  /** Never a time, so that the result does not depend on the machine. All the lines share them. */
  nodes: number;
  /** How many of the best moves to follow. 1 if left out. */
  lines?: number;
  /** Only these first moves are tried, in SAN. */
  among?: readonly string[];
}

export interface Variation {
  /** For the side to move. */
  score: Score;
  /** In SAN. Empty only where the game is over. */
  moves: string[];
}

export interface Analysis {
  /** The engine's name and version. Empty where the game is over, as no engine is asked. */
  engine: string;
  /** The best first. */
  lines: [Variation, ...Variation[]];
}

/** The same search always gives the same analysis. */
export interface Engine {
  search(search: Search, signal?: AbortSignal): Promise<Analysis>;
}

/** No game could reach the position, or a move to try is illegal. The message is a clause that says why. */
export class UnsearchableError extends Error {
  override name = 'UnsearchableError';
}

/** The engine cannot be started, or died or hung on every attempt. */
export class EngineFailure extends Error {
  override name = 'EngineFailure';
}
