import type { Ply } from '@chessdrills/chess';
import { bishopAttacks, makeSquare, squareFile, SquareSet } from 'chessops';
import { castlingSide } from 'chessops/chess';
import { rookCastlesTo } from 'chessops/util';
import { placed } from '../../../explanations/explanation';
import { explain, type Remark } from './sentences';
import { newlyCovered } from './tell-point';

/** The bishops on their first rank that were shut in, and now are not. */
function freedBishops({ before: { board, turn }, move: { from } }: Ply) {
  return [...board.pieces(turn, 'bishop').intersect(SquareSet.backrank(turn))]
    .filter((at) => {
      const reach = bishopAttacks(at, board.occupied);
      return reach.has(from) && reach.diff(board[turn]).isEmpty();
    })
    .map((at) => placed(board, at));
}

function tellPawn(ply: Ply): Remark | undefined {
  const { move } = ply;
  const freed = freedBishops(ply);
  if (SquareSet.center().has(move.to) && !SquareSet.center().has(move.from))
    return freed.length > 0 ? explain('move.takesCentreAndFrees', { freed }) : explain('move.takesCentre', {});
  if (freed.length > 0) return explain('move.frees', { freed });
  return tellCentre(ply);
}

const centreOf = (ply: Ply) =>
  [...newlyCovered(ply).intersect(SquareSet.center()).diff(ply.after.board.occupied)].map(makeSquare);

function tellCentre(ply: Ply): Remark | undefined {
  const squares = centreOf(ply);
  return squares.length > 0 ? explain('move.coversCentre', { role: ply.role, squares }) : undefined;
}

/** What a move does for the piece that makes it. */
export function tellPlacing(ply: Ply): Remark | undefined {
  const { role, before, move } = ply;
  const [wing, home] = [castlingSide(before, move), SquareSet.backrank(before.turn)];
  if (wing) return explain('move.castles', { square: makeSquare(rookCastlesTo(before.turn, wing)) });
  if (ply.captured || move.promotion || role === 'king') return undefined;
  if (role === 'pawn') return tellPawn(ply);
  if (role === 'rook') {
    const file = SquareSet.fromFile(squareFile(move.to));
    const isFree = !file.has(move.from) && !file.intersects(before.board.pieces(before.turn, 'pawn'));
    return isFree ? explain('move.takesFile', {}) : undefined;
  }
  if (!home.has(move.from) || home.has(move.to)) return tellCentre(ply);
  const squares = centreOf(ply);
  return squares.length > 0 ? explain('move.developsToCentre', { role, squares }) : explain('move.develops', { role });
}

/** All that can be said of a quiet pawn move on the wing. */
export function tellGuarding(ply: Ply): Remark | undefined {
  const squares = [...newlyCovered(ply)].map(makeSquare);
  return ply.role === 'pawn' && !ply.move.promotion ? explain('move.guards', { squares }) : undefined;
}
