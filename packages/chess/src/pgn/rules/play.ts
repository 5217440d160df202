import { type Chess, type NormalMove, opposite, type SquareSet } from 'chessops';

/**
 * As `position.play`, for a legal move. chessops looks up each bitboard by name, which is slow, so the common moves
 * are made here. The king's moves, promotions and en passant are left to it.
 */
export function play(position: Chess, move: NormalMove): void {
  const { board, castles, turn } = position;
  const { from, to } = move;
  if (move.promotion || to === position.epSquare || board.king.has(from)) return position.play(move);

  const isPawn = board.pawn.has(from);
  position.epSquare = isPawn && Math.abs(from - to) === 16 ? (from + to) / 2 : undefined;
  position.halfmoves = isPawn || board.occupied.has(to) ? 0 : position.halfmoves + 1;
  if (turn === 'black') position.fullmoves++;
  position.turn = opposite(turn);
  castles.discardRook(from);
  castles.discardRook(to);

  board.occupied = after(move, board.occupied);
  board.white = after(move, board.white);
  board.black = after(move, board.black);
  board.pawn = after(move, board.pawn);
  board.knight = after(move, board.knight);
  board.bishop = after(move, board.bishop);
  board.rook = after(move, board.rook);
  board.queen = after(move, board.queen);
}

function after({ from, to }: NormalMove, pieces: SquareSet): SquareSet {
  if (pieces.has(from)) return pieces.without(from).with(to);
  return pieces.has(to) ? pieces.without(to) : pieces;
}
