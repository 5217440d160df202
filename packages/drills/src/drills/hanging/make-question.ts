import { hangingPieces, isCrowded, positionFromFen } from '@chessdrills/chess';
import { makeSquare, SquareSet, type Position, type SquareName } from 'chessops';
import { questionFen } from '../../positions/game-positions';
import { playExchange } from './exchange';

export interface HangingQuestion {
  fen: string;
  hanging: SquareName[];
}

/** A knight is the only promotion that can mate where a queen does not. */
const PROMOTIONS = ['queen', 'knight'] as const;

export function hasMateInOne(position: Position): boolean {
  for (const [from, dests] of position.allDests()) {
    for (const to of dests) {
      const promotes = position.board.pawn.has(from) && SquareSet.backranks().has(to);
      for (const promotion of promotes ? PROMOTIONS : [undefined]) {
        const after = position.clone();
        after.play({ from, to, promotion });
        if (after.isCheckmate()) return true;
      }
    }
  }
  return false;
}

/** Undefined where the answer would be open to argument: in check, with en passant, or where taking allows mate. */
export function fairHanging(position: Position): SquareSet | undefined {
  const hanging = hangingPieces(position);
  if (!hanging || position.toSetup().epSquare !== undefined) return undefined;
  const allowsMate = [...hanging].some((square) =>
    playExchange(position, square).captures.some(({ after }, index) => index % 2 === 0 && hasMateInOne(after)),
  );
  return allowsMate ? undefined : hanging;
}

export function makeHangingQuestion(fen: string): HangingQuestion | undefined {
  const position = positionFromFen(fen);
  const hanging = isCrowded(position) ? undefined : fairHanging(position);
  return hanging && { fen: questionFen(position), hanging: [...hanging].map(makeSquare) };
}
