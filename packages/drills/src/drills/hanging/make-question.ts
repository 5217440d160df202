import { hangingPieces, isCrowded, positionFromFen } from '@chessdrills/chess';
import { makeSquare, type Position, type SquareName, type SquareSet } from 'chessops';
import { questionFen } from '../../positions/game-positions';
import type { Doubt } from './doubts';

export interface HangingFacts {
  fen: string;
  /** By the exchange on each one's square. */
  hanging: SquareName[];
  /** Where the engine disagrees with the exchange, so that either answer is right. */
  doubts?: Doubt[];
  /** The one that checked the position. Absent from answers that were given before positions were checked. */
  engine?: string;
}

/** Undefined where the exchanges are open to argument or take too long: in check, with en passant, or in a crowd. */
export function askableHanging(position: Position): SquareSet | undefined {
  return isCrowded(position) || position.toSetup().epSquare !== undefined ? undefined : hangingPieces(position);
}

export function makeHangingQuestion(fen: string): HangingFacts | undefined {
  const position = positionFromFen(fen);
  const hanging = askableHanging(position);
  return hanging && { fen: questionFen(position), hanging: [...hanging].map(makeSquare) };
}
