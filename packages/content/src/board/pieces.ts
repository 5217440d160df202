import { makeSquare, type Piece, type SquareName } from 'chessops';
import { parseBoardFen } from 'chessops/fen';

/** The pieces of a FEN's first field, whether or not they make a legal position. None if it cannot be read. */
export function piecesIn(fen: string): (Piece & { square: SquareName })[] {
  const board = parseBoardFen(fen.trim().split(/[\s_]/, 1)[0] ?? '');
  return board.isOk ? [...board.value].map(([square, piece]) => ({ ...piece, square: makeSquare(square) })) : [];
}
