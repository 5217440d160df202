import {
  attacks,
  between,
  type CastlingSide,
  type Chess,
  kingCastlesTo,
  makeSquare,
  opposite,
  type Square,
  squareFile,
  squareRank,
  SquareSet,
} from 'chessops';
import type { Reading } from '../pgn/notation/moves';
import { listed, pieceOn, SIDES } from '../words';

const WINGS: Record<CastlingSide, string> = { a: 'queenside', h: 'kingside' };

/** For castling that is known to be illegal. */
export function whyNotCastle(position: Chess, side: CastlingSide): string {
  const { board, turn, castles } = position;
  const king = board.kingOf(turn);
  if (king === undefined || castles.rook[turn][side] === undefined) {
    return `${SIDES[turn]} has no right to castle ${WINGS[side]}`;
  }
  const blocker = castles.path[turn][side].intersect(board.occupied).first();
  if (blocker !== undefined) return `${pieceOn(board, blocker)} is in the way`;
  if (position.isCheck()) return 'the king cannot castle out of check';
  const to = kingCastlesTo(turn, side);
  for (const square of between(king, to).with(to)) {
    const attacker = position.kingAttackers(square, opposite(turn), board.occupied).first();
    if (attacker === undefined) continue;
    const how = square === to ? 'land on' : 'cross';
    return `the king would ${how} ${makeSquare(square)}, which ${pieceOn(board, attacker)} attacks`;
  }
  return `${SIDES[turn]} cannot castle ${WINGS[side]}`;
}

/** For a reading that no legal move fits. The piece that comes nearest to making the move gives the reason. */
export function whyIllegal(position: Chess, reading: Reading): string {
  const { board, turn } = position;
  const origin = reading.from.singleSquare();
  if (origin !== undefined && !board[turn].has(origin)) {
    return board.occupied.has(origin)
      ? `${pieceOn(board, origin)} is ${SIDES[opposite(turn)]}'s, and it is ${SIDES[turn]}'s move`
      : `there is no piece on ${makeSquare(origin)}`;
  }
  const role = reading.role ?? (origin === undefined ? 'pawn' : (board.getRole(origin) ?? 'pawn'));
  const pieces = [...board.pieces(turn, role).intersect(reading.from)];
  const to = reading.to.singleSquare();
  if (origin !== undefined && pieces.length === 0) return `the piece on ${makeSquare(origin)} is not a ${role}`;
  if (board.pieces(turn, role).isEmpty()) return `${SIDES[turn]} has no ${role}`;
  if (to === undefined) return `${SIDES[turn]} has no pawn that can make that capture`;
  if (board[turn].has(to)) return `${SIDES[turn]}'s own ${board.getRole(to)} is on ${makeSquare(to)}`;

  const inLine = pieces.filter((from) => reach(position, from).has(to));
  const free = inLine.find((from) => !obstacle(position, from, to));
  if (free !== undefined) return danger(position, free, to);
  if (inLine[0] !== undefined) return obstacle(position, inLine[0], to) ?? '';
  return pieces.length === 1 && pieces[0] !== undefined
    ? `${pieceOn(board, pieces[0])} cannot move to ${makeSquare(to)}`
    : `${SIDES[turn]} has no ${role} that can move to ${makeSquare(to)}`;
}

/** Where the piece could go or capture on an empty board. */
function reach({ board, turn }: Chess, from: Square): SquareSet {
  const role = board.getRole(from) ?? 'pawn';
  const squares = attacks({ color: turn, role }, from, SquareSet.empty());
  if (role !== 'pawn') return squares;
  const [step, home] = turn === 'white' ? [8, 1] : [-8, 6];
  return squares.with(from + step).with(from + (squareRank(from) === home ? 2 * step : step));
}

function obstacle({ board, epSquare }: Chess, from: Square, to: Square): string | undefined {
  const isPawn = board.pawn.has(from);
  const isPush = isPawn && squareFile(from) === squareFile(to);
  const blockers = (isPush ? between(from, to).with(to) : between(from, to)).intersect(board.occupied);
  const nearest = from < to ? blockers.first() : blockers.last();
  if (nearest !== undefined) return `${pieceOn(board, nearest)} is in the way`;
  const takesNothing = isPawn && !isPush && !board.occupied.has(to) && to !== epSquare;
  return takesNothing ? `there is nothing to take on ${makeSquare(to)}` : undefined;
}

/** Why a move that the piece can make is ruled out by its king. */
function danger(position: Chess, from: Square, to: Square): string {
  const { board, turn } = position;
  const after = position.clone();
  after.play({ from, to });
  const checkers = after.kingAttackers(after.board.kingOf(turn) ?? to, after.turn, after.board.occupied);
  if (checkers.isEmpty()) return 'only a pawn that reaches the last rank is promoted';
  const names = listed(
    [...checkers].map((square) => pieceOn(board, square)),
    'and',
  );
  if (board.king.has(from)) return `the king would be in check from ${names}`;
  if (checkers.intersects(position.ctx().checkers)) return `${SIDES[turn]} would still be in check from ${names}`;
  return `${pieceOn(board, from)} is pinned to the king by ${names}`;
}
