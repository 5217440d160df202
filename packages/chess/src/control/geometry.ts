import {
  between,
  bishopAttacks,
  kingAttacks,
  knightAttacks,
  pawnAttacks,
  rookAttacks,
  SquareSet,
  type Board,
  type Square,
} from 'chessops';
import { gapBetween } from '../moves/attackers';

// chessops's attacks as tables of plain arrays, which are several times quicker to walk than its sets.

export const NONE = SquareSet.empty();
export const SQUARES: readonly Square[] = [...SquareSet.full()];

/** The squares met on leaving a square in one direction, nearest first. */
export type Ray = readonly Square[];

function raysFrom(from: Square, reach: SquareSet, steps: number[]): Ray[] {
  const rays = steps.map((step) => {
    const ray: Square[] = [];
    // A step off the side of the board comes back on the far side, where `between` finds no such line.
    for (let to = from + step; to >= 0 && to < 64; to += step) {
      if (!reach.has(to) || between(from, to).size() !== ray.length) break;
      ray.push(to);
    }
    return ray;
  });
  return rays.filter((ray) => ray.length > 0);
}

const STRAIGHT_RAYS = SQUARES.map((from) => raysFrom(from, rookAttacks(from, NONE), [-8, -1, 1, 8]));
const DIAGONAL_RAYS = SQUARES.map((from) => raysFrom(from, bishopAttacks(from, NONE), [-9, -7, 7, 9]));

export const straightRays = (from: Square): readonly Ray[] => STRAIGHT_RAYS[from] ?? [];
export const diagonalRays = (from: Square): readonly Ray[] => DIAGONAL_RAYS[from] ?? [];

const KING_STEPS = SQUARES.map((from) => [...kingAttacks(from)]);
const KNIGHT_STEPS = SQUARES.map((from) => [...knightAttacks(from)]);
const WHITE_PAWN_STEPS = SQUARES.map((from) => [...pawnAttacks('white', from)]);
const BLACK_PAWN_STEPS = SQUARES.map((from) => [...pawnAttacks('black', from)]);

/** The squares that the pawn, knight or king on a square reaches; none for any other piece. */
export function steps(board: Board, from: Square): readonly Square[] {
  if (board.pawn.has(from)) return (board.white.has(from) ? WHITE_PAWN_STEPS : BLACK_PAWN_STEPS)[from] ?? [];
  if (board.knight.has(from)) return KNIGHT_STEPS[from] ?? [];
  return (board.king.has(from) && KING_STEPS[from]) || [];
}

const BETWEEN = SQUARES.flatMap((from) => SQUARES.map((to) => [...between(from, to)]));

export const squaresBetween = (from: Square, to: Square): readonly Square[] => BETWEEN[from * 64 + to] ?? [];

/** The pieces of either colour between two squares. */
export function frontPieces(board: Board, from: Square, square: Square): SquareSet {
  return gapBetween(from, square).intersect(board.occupied);
}
