import { landingSquare, type Ply } from '@chessdrills/chess';
import { makeSquare, type Square } from 'chessops';
import type { Arrow } from './schemas';

/**
 * - `move`: the move that is played next.
 * - `attack`: a piece attacks another, or the square on which it threatens mate.
 * - `defence`: a piece defends another, or a square.
 * - `xray`: a pin or a skewer, drawn through the front piece to the one behind it.
 */
export type ArrowKind = Arrow['kind'];

export function arrow(kind: ArrowKind, from: Square, to: Square, ply: number): Arrow {
  return { from: makeSquare(from), to: makeSquare(to), kind, ply };
}

export function moveArrow({ before, move }: Ply, ply: number): Arrow {
  return arrow('move', move.from, landingSquare(before, move), ply);
}

export const firstArrow = (plies: Ply[]) => plies.slice(0, 1).map((ply) => moveArrow(ply, 0));
