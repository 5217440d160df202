import { withoutCounters, type Motif } from '@chessdrills/chess';
import type { Variation } from '@chessdrills/engine';
import type { LastMove } from '../judging/given';
import type { StoredMistake } from '../review/review-game';
import type { SafeFinding, TacticLevel } from '../tactics/findings';

/** Every legal move of a position, by what it does to the player's chances. All are in SAN. */
export interface RatedMoves {
  /** The move to teach, with its line. */
  best: Variation;
  /** As good as the best, which is the first. */
  holds: string[];
  /** Weaker, and yet no mistake. */
  playable: string[];
  /** A line for each of the others, which begins with it. */
  failures: Variation[];
}

/** A question of "Safe or not?" from one of the player's games. */
export interface OwnMove extends SafeFinding {
  fen: string;
  /** Of the game's move in that position, counted from 1. */
  ply: number;
  tacticLevel: TacticLevel;
}

/** A mistake with a clear answer. It is stored as JSON, so it holds no English. */
export interface MistakeCard extends RatedMoves, LastMove, Pick<StoredMistake, 'fen' | 'move' | 'severity'> {
  /** Its `positionOfCard`. Cards that share it are one card to the player. */
  position: string;
  /** The engine's name and version. */
  engine: string;
  /** Why the game's move fails, as the review has it. */
  refutation: StoredMistake['refutation'];
  /** The game's move, and a sound one that looks the same. Absent unless a clear reply punishes the game's. */
  asSafe?: { unsafe: OwnMove; sound: OwnMove };
}

export interface FoundCard {
  ply: number;
  /** The main one. */
  motif?: Motif;
  card: MistakeCard;
}

export const positionOfCard = ({ fen }: { fen: string }) => withoutCounters(fen);

/** The moves that are right, the best first. */
export const acceptedMoves = ({ holds, playable }: Pick<RatedMoves, 'holds' | 'playable'>) => [...holds, ...playable];
