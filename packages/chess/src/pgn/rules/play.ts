import { type Chess, type NormalMove, opposite, type Square, SquareSet } from 'chessops';

/**
 * As `position.play`, for a legal move. chessops looks up each bitboard by name, which is slow, so the common moves
 * are made here. Promotions, en passant and the moves of a king that may castle are left to it.
 */
export function play(position: Chess, move: NormalMove): void {
  const { board, castles, turn } = position;
  const { from, to } = move;
  const rights = turn === 'white' ? castles.castlingRights.lo : castles.castlingRights.hi;
  if (move.promotion || to === position.epSquare || (rights !== 0 && board.king.has(from))) return position.play(move);

  const isPawn = board.pawn.has(from);
  const isCapture = board.occupied.has(to);
  position.epSquare = isPawn && Math.abs(from - to) === 16 ? (from + to) / 2 : undefined;
  position.halfmoves = isPawn || isCapture ? 0 : position.halfmoves + 1;
  if (turn === 'black') position.fullmoves++;
  position.turn = opposite(turn);
  castles.discardRook(from);

  if (isCapture) {
    castles.discardRook(to);
    if (turn === 'white') board.black = board.black.without(to);
    else board.white = board.white.without(to);
    if (board.pawn.has(to)) board.pawn = board.pawn.without(to);
    else if (board.knight.has(to)) board.knight = board.knight.without(to);
    else if (board.bishop.has(to)) board.bishop = board.bishop.without(to);
    else if (board.rook.has(to)) board.rook = board.rook.without(to);
    else board.queen = board.queen.without(to);
  }

  board.occupied = moved(board.occupied, from, to);
  if (turn === 'white') board.white = moved(board.white, from, to);
  else board.black = moved(board.black, from, to);
  if (isPawn) board.pawn = moved(board.pawn, from, to);
  else if (board.knight.has(from)) board.knight = moved(board.knight, from, to);
  else if (board.bishop.has(from)) board.bishop = moved(board.bishop, from, to);
  else if (board.rook.has(from)) board.rook = moved(board.rook, from, to);
  else if (board.queen.has(from)) board.queen = moved(board.queen, from, to);
  else board.king = moved(board.king, from, to);
}

/** As `without(from).with(to)`, with no set between. */
export function moved({ lo, hi }: SquareSet, from: Square, to: Square): SquareSet {
  return new SquareSet(
    (from < 32 ? lo & ~(1 << from) : lo) | (to < 32 ? 1 << to : 0),
    (from < 32 ? hi : hi & ~(1 << from)) | (to < 32 ? 0 : 1 << to),
  );
}
