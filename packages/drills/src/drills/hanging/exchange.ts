import { bestExchange } from '@chessdrills/chess';
import { opposite, SquareSet, type Piece, type Position, type Square } from 'chessops';
import { makeSanAndPlay } from 'chessops/san';

export interface PlayedCapture {
  from: Square;
  victim: Piece;
  san: string;
  after: Position;
}

/** The exchange on a piece's square, with its opponent given the move. */
export function playExchange(start: Position, to: Square): { gain: number; captures: PlayedCapture[] } {
  const { gain, capturers } = bestExchange(start, to);
  const position = start.clone();
  position.epSquare = undefined;
  const captures = capturers.flatMap((from) => {
    const [taker, victim] = [position.board.get(from), position.board.get(to)];
    if (!taker || !victim) return [];
    position.turn = opposite(victim.color);
    const promotion = taker.role === 'pawn' && SquareSet.backranks().has(to) ? 'queen' : undefined;
    const san = makeSanAndPlay(position, { from, to, promotion });
    return { from, victim, san, after: position.clone() };
  });
  return { gain, captures };
}
