import {
  type CastlingSide,
  type Chess,
  kingCastlesTo,
  type NormalMove,
  opposite,
  type Role,
  type Square,
  SquareSet,
} from 'chessops';
import type { Reading } from '../notation/moves';
import { attackersAmong } from './attackers';

const BACKRANKS = SquareSet.backranks();

export function castlingMoves(position: Chess, side: CastlingSide): NormalMove[] {
  const from = position.board.kingOf(position.turn);
  const to = position.castles.rook[position.turn][side];
  return from !== undefined && to !== undefined && position.dests(from).has(to) ? [{ from, to }] : [];
}

/** The legal moves that fit a reading. */
export function legalMoves(position: Chess, reading: Reading): NormalMove[] {
  const { board, turn } = position;
  const { promotion } = reading;
  const origin = reading.from.singleSquare();
  const role = reading.role ?? (origin === undefined ? undefined : board.getRole(origin));
  if (!role) return [];
  // Quicker than `board[turn]`, and this runs for every move of a library.
  const own = turn === 'white' ? board.white : board.black;
  const pieces = board[role].intersect(own).intersect(reading.from);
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
  const enemies = turn === 'white' ? board.black : board.white;
  const king = role === 'king' ? to : board.king.diff(enemies).singleSquare();
  const occupied = board.occupied.without(from).with(to);
  return king !== undefined && attackersAmong(enemies.without(to), opposite(turn), king, board, occupied).isEmpty();
}
