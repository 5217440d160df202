import type { SquareName } from 'chessops';

export const LEVELS = [1, 2, 3, 4] as const;
export type Level = (typeof LEVELS)[number];

/** What a question is drawn for: a practice level, or the lists. */
export type Mode = Level | 'ranked';

export const IDEAS = ['direct', 'xray', 'pin', 'check', 'skewer', 'discovery', 'releasedPin', 'behindKing'] as const;
export type Idea = (typeof IDEAS)[number];

export interface Counts {
  white: number;
  black: number;
}

/** A marked square with its solution, and the ideas that it takes to count it. */
export interface AskedSquare extends Counts {
  square: SquareName;
  ideas: Idea[];
}

export interface CountQuestion {
  /** Its move counters are reset, as they would hint at the game. */
  fen: string;
  squares: AskedSquare[];
}
