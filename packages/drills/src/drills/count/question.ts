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
  /** On a whole board, the count by levels 1 to 3 alone, if that differs. It is accepted too. */
  plain?: Counts;
}

/** How many moves early the board can be frozen. A move is one side's. */
export const SEE_AHEAD = [1, 2, 3] as const;
export type SeeAhead = (typeof SEE_AHEAD)[number];

/** Each level has its own sittings, personal best and chart for each number of moves. These names are stored. */
export type SeeAheadSeries = `level${Level}ahead${SeeAhead}`;
export const seeAheadSeries = (level: Level, moves: SeeAhead): SeeAheadSeries => `level${level}ahead${moves}`;
export const seeAheadOf = (moves: unknown) => SEE_AHEAD.find((known) => known === moves);

/** In see ahead, the position that the player is shown, and the moves in SAN from there to the one that is counted. */
export interface LeadUp {
  leadUpFen: string;
  leadUp: string[];
}

export interface CountQuestion extends Partial<LeadUp> {
  /** Its move counters are reset, as they would hint at the game. */
  fen: string;
  squares: AskedSquare[];
}
