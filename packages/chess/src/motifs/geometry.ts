import {
  attacks,
  between,
  opposite,
  ray,
  SquareSet,
  type Board,
  type Chess,
  type Color,
  type NormalMove,
  type Square,
} from 'chessops';
import { isCrowdedOn } from '../crowding';
import { bestExchange, WORTH } from '../hanging';
import { allMoves } from '../moves/all-moves';
import { afterPassing } from '../tactics/lines';

/** A king outranks everything, and an empty square is worth nothing. */
export function worthOn(board: Board, square: Square): number {
  const role = board.getRole(square);
  return role === 'king' ? Infinity : role ? WORTH[role] : 0;
}

/** The enemy pieces that the piece on a square attacks. */
export function targetsOf({ board }: Chess, square: Square): Square[] {
  const piece = board.get(square);
  return piece ? [...attacks(piece, square, board.occupied).intersect(board[opposite(piece.color)])] : [];
}

/** A side's pieces that bear directly on a square, pinned or not, the cheapest first. */
export function bearingOn(position: Chess, square: Square, side: Color): Square[] {
  const { board } = position;
  return [...position.kingAttackers(square, side, board.occupied)].sort(
    (a, b) => worthOn(board, a) - worthOn(board, b),
  );
}

/** The same, and then those that would join an exchange from behind. */
export function linedUpOn(position: Chess, square: Square, side: Color): Square[] {
  const { board } = position;
  const found = bearingOn(position, square, side);
  for (let occupied = board.occupied; ;) {
    const reaching = (color: Color) => position.kingAttackers(square, color, occupied).intersect(occupied);
    found.push(...[...reaching(side)].filter((from) => !found.includes(from)));
    const leaving = reaching('white').union(reaching('black')).diff(board.king);
    if (leaving.isEmpty()) return found;
    occupied = occupied.diff(leaving);
  }
}

/** What taking the piece on a square wins by the exchange there. A check outranks any gain. */
export function threatTo(position: Chess, square: Square): number {
  if (position.board.king.has(square)) return Infinity;
  return isCrowdedOn(position, square) ? 0 : bestExchange(position, square).gain;
}

/** A bishop, rook or queen, an enemy piece that it attacks, and the enemy piece behind that. */
export interface Xray {
  attacker: Square;
  front: Square;
  behind: Square;
}

export function xraysOf(position: Chess, side: Color): Xray[] {
  const { board } = position;
  return [...board[side].intersect(board.rooksAndQueens().union(board.bishop))].flatMap((attacker) =>
    targetsOf(position, attacker).flatMap((front) => {
      const beyond = ray(attacker, front).intersect(board[opposite(side)]);
      const inTheWay = (behind: Square) => between(attacker, behind).intersect(board.occupied);
      const behind = [...beyond].find((square) => inTheWay(square).equals(SquareSet.fromSquare(front)));
      return behind === undefined ? [] : { attacker, front, behind };
    }),
  );
}

export function played(position: Chess, move: NormalMove): Chess {
  const after = position.clone();
  after.play(move);
  return after;
}

export function matingMove(position: Chess): NormalMove | undefined {
  return allMoves(position).find((move) => played(position, move).isCheckmate());
}

/** The mate in one that the side to move must stop. */
export function mateThreat(position: Chess): NormalMove | undefined {
  const passed = afterPassing(position);
  return passed && matingMove(passed);
}
