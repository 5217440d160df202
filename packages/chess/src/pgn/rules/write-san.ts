import {
  type Board,
  type Chess,
  makeSquare,
  type NormalMove,
  roleToChar,
  ROLES,
  type Square,
  SquareSet,
} from 'chessops';
import { makeSanAndPlay } from 'chessops/san';
import { attackersAmong, isCheck, piecesOf } from '../../moves/attackers';
import { ofRole } from './legal-moves';
import { play } from './play';

const NAMES = [...SquareSet.full()].map(makeSquare);
const LETTERS = ROLES.map((role) => ({ role, letter: role === 'pawn' ? '' : roleToChar(role).toUpperCase() }));

/** As chessops's `makeSanAndPlay`, which looks for mate and stalemate after every move. The rarer moves are left to it. */
export function writeAndPlay(position: Chess, move: NormalMove): string {
  const san = plainSan(position, move);
  if (!san) return makeSanAndPlay(position, move);
  play(position, move);
  if (!isCheck(position)) return san;
  return position.hasDests() ? `${san}+` : `${san}#`;
}

/** Undefined for castling, for a promotion, and where another such piece attacks the square. */
function plainSan({ board, turn }: Chess, { from, to, promotion }: NormalMove): string | undefined {
  const own = piecesOf(board, turn);
  const piece = pieceOn(board, from);
  const target = NAMES[to];
  if (promotion || own.has(to) || !piece || !target) return undefined;
  if (piece.role === 'pawn') return (from - to) % 8 === 0 ? target : `${NAMES[from]?.charAt(0)}x${target}`;
  const able = attackersAmong(ofRole(board, piece.role).intersect(own), turn, to, board, board.occupied);
  if (able.singleSquare() !== from) return undefined;
  return board.occupied.has(to) ? `${piece.letter}x${target}` : piece.letter + target;
}

function pieceOn(board: Board, square: Square) {
  return LETTERS.find(({ role }) => ofRole(board, role).has(square));
}
