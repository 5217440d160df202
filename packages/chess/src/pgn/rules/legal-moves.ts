import {
  type Board,
  type CastlingSide,
  type Chess,
  kingCastlesTo,
  type NormalMove,
  opposite,
  type Role,
  type Square,
  SquareSet,
} from 'chessops';
import { attackersAmong, kingOf, piecesOf } from '../../moves/attackers';
import type { Reading } from '../notation/moves';
import { moved } from './play';

const BACKRANKS = SquareSet.backranks();

/** In standard chess, where the king takes two steps from home and the rook shields nothing. */
export function castlingMoves({ board, castles, turn }: Chess, side: CastlingSide): NormalMove[] {
  const from = kingOf(board, turn);
  const to = castles.rook[turn][side];
  if (from === undefined || to === undefined || castles.path[turn][side].intersects(board.occupied)) return [];
  const enemy = opposite(turn);
  const isSafe = (square: Square) =>
    attackersAmong(piecesOf(board, enemy), enemy, square, board, board.occupied).isEmpty();
  const step = side === 'h' ? 1 : -1;
  return isSafe(from) && isSafe(from + step) && isSafe(from + 2 * step) ? [{ from, to }] : [];
}

/** The legal moves that fit a reading. */
export function legalMoves(position: Chess, reading: Reading): NormalMove[] {
  const { board, turn } = position;
  const { promotion } = reading;
  const origin = reading.from.singleSquare();
  const role = reading.role ?? (origin === undefined ? undefined : board.getRole(origin));
  if (!role) return [];
  const own = piecesOf(board, turn);
  const pieces = ofRole(board, role).intersect(own).intersect(reading.from);
  const side = role === 'king' && origin !== undefined && own.has(origin) && castlingMeant(position, reading);
  if (side) return castlingMoves(position, side);

  const moves = [];
  for (let rest = reading.to, to; (to = rest.first()) !== undefined; rest = rest.withoutFirst()) {
    if (own.has(to) || (promotion !== undefined) !== (role === 'pawn' && BACKRANKS.has(to))) continue;
    let left = piecesReaching(position, pieces, role, to);
    for (let from; (from = left.first()) !== undefined; left = left.withoutFirst()) {
      if (leavesKingSafe(position, role, from, to)) moves.push({ from, to, promotion });
    }
  }
  return moves;
}

/**
 * The move of a reading such as `Nf3` or `exd5`, if just one piece reaches its square and may go there. That settles
 * nearly every move of a library at a fraction of the cost of `legalMoves`, which has the last word on the rest.
 */
export function plainMove(position: Chess, { role, from: origins, to: targets, promotion }: Reading) {
  const { board, turn } = position;
  const own = piecesOf(board, turn);
  const to = targets.singleSquare();
  if (!role || promotion || to === undefined || own.has(to)) return undefined;
  if (role === 'pawn' ? BACKRANKS.has(to) : role === 'king' && !origins.moreThanOne()) return undefined;
  const kind = ofRole(board, role);
  const pieces = new SquareSet(kind.lo & own.lo & origins.lo, kind.hi & own.hi & origins.hi);
  const from = piecesReaching(position, pieces, role, to).singleSquare();
  return from !== undefined && leavesKingSafe(position, role, from, to) ? { from, to, promotion } : undefined;
}

/** Quicker than `board[role]`, which looks up a name. */
export function ofRole(board: Board, role: Role): SquareSet {
  switch (role) {
    case 'pawn':
      return board.pawn;
    case 'knight':
      return board.knight;
    case 'bishop':
      return board.bishop;
    case 'rook':
      return board.rook;
    case 'queen':
      return board.queen;
    case 'king':
      return board.king;
  }
}

/** In coordinates, castling is the king's two steps, or the king taking its own rook. */
function castlingMeant({ castles, turn }: Chess, { to, promotion }: Reading): CastlingSide | undefined {
  if (promotion) return undefined;
  return (['h', 'a'] as const).find((side) => {
    const rook = castles.rook[turn][side];
    return rook !== undefined && (to.has(rook) || to.has(kingCastlesTo(turn, side)));
  });
}

/** Those of `pieces` that could go to a square, if their king's safety did not matter. */
function piecesReaching({ board, turn, epSquare }: Chess, pieces: SquareSet, role: Role, to: Square): SquareSet {
  if (role !== 'pawn' || board.occupied.has(to) || to === epSquare) {
    return attackersAmong(pieces, turn, to, board, board.occupied);
  }
  const back = turn === 'white' ? -8 : 8;
  const isDoubleStep = to >> 3 === (turn === 'white' ? 3 : 4) && !board.occupied.has(to + back);
  const from = to + (isDoubleStep ? 2 * back : back);
  return from >= 0 && from < 64 && pieces.has(from) ? SquareSet.fromSquare(from) : SquareSet.empty();
}

/** Much cheaper than chessops's `dests`, which works out every pin and every move of the piece. */
function leavesKingSafe(position: Chess, role: Role, from: Square, to: Square): boolean {
  if (role === 'pawn' && to === position.epSquare) return position.dests(from).has(to);
  const { board, turn } = position;
  const enemy = opposite(turn);
  const king = role === 'king' ? to : kingOf(board, turn);
  if (king === undefined) return false;
  const attackers = attackersAmong(piecesOf(board, enemy), enemy, king, board, moved(board.occupied, from, to));
  return attackers.isEmpty() || attackers.singleSquare() === to;
}
