// This runs several times for every move of a library, so it works on the halves of the bitboards: each operation on a
// `SquareSet` makes a new one.
import {
  between,
  bishopAttacks,
  type Board,
  type Color,
  kingAttacks,
  knightAttacks,
  opposite,
  pawnAttacks,
  type Position,
  rookAttacks,
  type Square,
  SquareSet,
} from 'chessops';

const NONE = SquareSet.empty();

/** From where each kind of piece would attack a square on an empty board. */
const ORIGINS = [...SquareSet.full()].map((square) => ({
  whitePawn: pawnAttacks('black', square),
  blackPawn: pawnAttacks('white', square),
  knight: knightAttacks(square),
  king: kingAttacks(square),
  straight: rookAttacks(square, NONE),
  diagonal: bishopAttacks(square, NONE),
}));

const BETWEEN = Array.from<SquareSet | undefined>({ length: 64 * 64 });

/** As chessops's `between`, from a table that fills as it is used. */
export function gapBetween(from: Square, to: Square): SquareSet {
  return (BETWEEN[from * 64 + to] ??= between(from, to));
}

function isOpen(from: Square, to: Square, occupied: SquareSet): boolean {
  const gap = gapBetween(from, to);
  return ((gap.lo & occupied.lo) | (gap.hi & occupied.hi)) === 0;
}

/** Those of one half's sliders that nothing parts from a square. The half's first square is `first`. */
function unblocked(sliders: number, first: Square, square: Square, occupied: SquareSet): number {
  let found = 0;
  for (let rest = sliders; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    if (isOpen(first + 31 - Math.clz32(bit), square, occupied)) found |= bit;
  }
  return found;
}

/**
 * The pieces of `among` that attack a square. chessops works out the whole reach of a rook and a bishop for this,
 * where a glance along the lines usually shows that no piece stands on them.
 */
export function attackersAmong(
  among: SquareSet,
  color: Color,
  square: Square,
  { pawn, knight, bishop, rook, queen, king }: Board,
  occupied: SquareSet,
): SquareSet {
  const from = ORIGINS[square];
  if (!from) return NONE;
  const { straight, diagonal } = from;
  const pawns = color === 'white' ? from.whitePawn : from.blackPawn;
  let lo = among.lo & ((pawns.lo & pawn.lo) | (from.knight.lo & knight.lo) | (from.king.lo & king.lo));
  let hi = among.hi & ((pawns.hi & pawn.hi) | (from.knight.hi & knight.hi) | (from.king.hi & king.hi));
  const slidersLo = among.lo & ((straight.lo & (rook.lo | queen.lo)) | (diagonal.lo & (bishop.lo | queen.lo)));
  const slidersHi = among.hi & ((straight.hi & (rook.hi | queen.hi)) | (diagonal.hi & (bishop.hi | queen.hi)));
  if (slidersLo !== 0) lo |= unblocked(slidersLo, 0, square, occupied);
  if (slidersHi !== 0) hi |= unblocked(slidersHi, 32, square, occupied);
  return (lo | hi) === 0 ? NONE : new SquareSet(lo, hi);
}

/** The sliders of `among` that would attack a square on an empty board. */
export function slidersInLine(among: SquareSet, square: Square, { bishop, rook, queen }: Board): SquareSet {
  const { straight = NONE, diagonal = NONE } = ORIGINS[square] ?? {};
  const lo = among.lo & ((straight.lo & (rook.lo | queen.lo)) | (diagonal.lo & (bishop.lo | queen.lo)));
  const hi = among.hi & ((straight.hi & (rook.hi | queen.hi)) | (diagonal.hi & (bishop.hi | queen.hi)));
  return (lo | hi) === 0 ? NONE : new SquareSet(lo, hi);
}

/** Quicker than `board[color]`, which looks up a name. */
export function piecesOf(board: Board, color: Color): SquareSet {
  return color === 'white' ? board.white : board.black;
}

/** As `board.kingOf`, for a board with no more than one king a side. */
export function kingOf(board: Board, color: Color): Square | undefined {
  const own = piecesOf(board, color);
  const lo = board.king.lo & own.lo;
  const hi = board.king.hi & own.hi;
  if (lo !== 0) return 31 - Math.clz32(lo);
  return hi !== 0 ? 63 - Math.clz32(hi) : undefined;
}

/** As `position.isCheck`. */
export function isCheck({ board, turn }: Position): boolean {
  const enemy = opposite(turn);
  const king = kingOf(board, turn);
  return king !== undefined && attackersAmong(piecesOf(board, enemy), enemy, king, board, board.occupied).nonEmpty();
}
