import type { Motif } from '@chessdrills/chess';
import type { TacticLevel } from '@chessdrills/drills';

/** The drills that are answered with the opponent's reply. */
export const TACTIC_DRILLS = ['safe', 'threat'] as const;
export type TacticDrill = (typeof TACTIC_DRILLS)[number];

export const TACTIC_LEVEL_NAMES: Record<TacticLevel, string> = {
  1: 'One capture',
  2: 'Exchanges',
  3: 'Tactics and mates',
};

/** As it is kept among the lessons that a player has seen. */
export type TacticLessonId = `${TacticDrill}${TacticLevel}`;
export const lessonId = (drill: TacticDrill, level: TacticLevel): TacticLessonId => `${drill}${level}`;

export const lessonPath = (drill: TacticDrill, level: TacticLevel) => `/lessons/${drill}/${level}`;

/** The level whose lesson teaches a motif, where it is not the last. */
const TAUGHT_AT: Partial<Record<Motif, TacticLevel>> = { hanging: 1, miscount: 2 };
export const motifLessonPath = (drill: TacticDrill, motif: Motif) => lessonPath(drill, TAUGHT_AT[motif] ?? 3);

/** A position to try, with the engine's lines in SAN. A test confirms each with the engine. */
export interface TacticExample {
  /** The position before `move`, which is the player's own in "Safe or not?", and otherwise the opponent's. */
  fen: string;
  move: string;
  /** A line for each right reply. */
  punishments: string[];
  /** A line for each capture that tempts the opponent, and wins nothing. */
  traps?: string[];
}

export interface TacticLesson {
  summary: string;
  text: string;
  /** The squares of the first example's move, for the lesson's picture. */
  marked: string[];
  examples: [TacticExample, ...TacticExample[]];
}
