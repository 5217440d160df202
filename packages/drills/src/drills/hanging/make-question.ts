import { hangingPieces, isCrowded, positionFromFen, whyImpossible } from '@chessdrills/chess';
import type { Engine } from '@chessdrills/engine';
import { makeSquare, type Position, type SquareName, type SquareSet } from 'chessops';
import { questionFen } from '../../positions/game-positions';
import { findDoubts, type Doubt } from './doubts';

export interface HangingFacts {
  fen: string;
  /** By the exchange on each one's square. */
  hanging: SquareName[];
  /** Where the engine disagrees with the exchange, so that either answer is right. */
  doubtful?: SquareName[];
  /** The one that checked the position. Absent from answers that were given before positions were checked. */
  engine?: string;
}

export interface HangingQuestion extends HangingFacts {
  doubts?: Doubt[];
}

/** Undefined where the exchanges are open to argument or take too long: in check, with en passant, or in a crowd. */
export function askableHanging(position: Position): SquareSet | undefined {
  return isCrowded(position) || position.toSetup().epSquare !== undefined ? undefined : hangingPieces(position);
}

/** By the exchanges alone. */
export function makeHangingQuestion(fen: string): HangingFacts | undefined {
  const position = positionFromFen(fen);
  const hanging = askableHanging(position);
  return hanging && { fen: questionFen(position), hanging: [...hanging].map(makeSquare) };
}

/** The question on a position that no library has checked. Undefined if it has none, or if no engine can take it. */
export async function checkHangingQuestion(fen: string, engine: Engine): Promise<HangingQuestion | undefined> {
  const [facts, position] = [makeHangingQuestion(fen), positionFromFen(fen)];
  const hanging = askableHanging(position);
  if (!facts || !hanging || whyImpossible(fen)) return undefined;
  const { engine: name, doubts } = await findDoubts(engine, position, hanging);
  return { ...facts, engine: name, doubts, doubtful: doubts.map(({ square }) => square) };
}
