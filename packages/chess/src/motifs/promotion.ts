import { SquareSet, type Square } from 'chessops';
import { whereWas, type Combination } from './combination';

/** A pawn becomes a piece that stays (`promotes`), or a piece is given up to stop it (`costs`). */
export interface Promotion {
  motif: 'promotion';
  kind: 'promotes' | 'costs';
  at: 0;
  pawn: Square;
  square: Square;
}

export function promotion({ plies, side }: Combination): Promotion | undefined {
  const seventh = SquareSet.fromRank(side === 'white' ? 6 : 1);
  for (const [index, { move, before, captured }] of plies.entries()) {
    const [reply, next] = [plies[index + 1], plies[index + 2]];
    const found = (kind: Promotion['kind'], from: Square, square: Square): Promotion => {
      return { motif: 'promotion', kind, at: 0, pawn: whereWas(plies, from, index, 0), square };
    };
    if (before.turn === side && move.promotion) {
      if (reply?.move.to !== move.to) return found('promotes', move.from, move.to);
      if (next?.move.to === move.to || captured) return found('costs', move.from, move.to);
    }
    const stopsPawn =
      before.turn !== side && captured === 'pawn' && seventh.has(move.to) && !before.board.pawn.has(move.from);
    if (stopsPawn && reply?.move.to === move.to) return found('costs', move.to, move.to + (side === 'white' ? 8 : -8));
  }
  return undefined;
}
