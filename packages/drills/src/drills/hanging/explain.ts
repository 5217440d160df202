import { isCrowded, positionFromFen } from '@chessdrills/chess';
import { makeSquare, parseSquare, type SquareName } from 'chessops';
import { inEnglish } from '../../explanations/english';
import { questionFen } from '../../positions/game-positions';
import { playExchange } from './exchange';
import { exchangeReasons } from './reasons';
import type { PieceExchange } from './schemas';
import { EXCHANGES } from './sentences';

export type ExplainedExchange = Omit<PieceExchange, 'ticked'>;

/** What comes of taking the piece on a square. Undefined for a king, an empty square, a check or a crowded board. */
export function explainExchange(fen: string, name: SquareName): ExplainedExchange | undefined {
  const position = positionFromFen(fen);
  const square = parseSquare(name);
  const piece = position.board.get(square);
  if (!piece || piece.role === 'king' || position.isCheck() || isCrowded(position)) return undefined;
  const { gain, captures } = playExchange(position, square);
  const explanations = exchangeReasons(position, square, gain, captures);
  return {
    square: name,
    hanging: gain > 0,
    gain,
    captures: captures.map(({ from, san, after }) => ({ from: makeSquare(from), san, fen: questionFen(after) })),
    reason: inEnglish(EXCHANGES, explanations),
    explanations,
  };
}
