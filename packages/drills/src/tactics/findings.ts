// What the checkers of "Safe or not?" and "What's the threat?" store with a position. Every move is in SAN.

/** 1: one capture. 2: an exchange on one square. 3: a tactic or a mate. */
export const TACTIC_LEVELS = [1, 2, 3] as const;
export type TacticLevel = (typeof TACTIC_LEVELS)[number];

/** What the opponent can do once the player has moved, or passed. Each line begins with the opponent's move. */
export interface Replies {
  /** The engine's name and version. */
  engine: string;
  /** Every reply that punishes, the best first, with the engine's uncut line. Empty if the player is safe. */
  punishments: string[][];
  /** If the player is safe: captures that seem to win material, each with the uncut line that refutes it. */
  traps: string[][];
}

export interface SafeFinding extends Replies {
  /** The move that the side to move is thinking of. */
  move: string;
}

export interface ThreatFinding extends Replies {
  /** The opponent's move that led to the position, and the position before it. */
  lastMove: string;
  previousFen: string;
}
