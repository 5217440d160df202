import { capturedSquare, WORTH, type Ply } from '@chessdrills/chess';
import type { Color, Square } from 'chessops';
import { placed, type PlacedPiece } from '../explanations/explanation';

export interface Balance {
  /** Each is named where it was captured, the most valuable first. What is traded evenly is left out. */
  won: PlacedPiece[];
  lost: PlacedPiece[];
  /** The promotions whose pieces are still on the board. */
  promotions: Ply[];
}

/** What some moves leave `side` with. A new queen that is captured cost only its pawn. */
export function balanceOf(plies: Ply[], side: Color): Balance {
  const promoted = new Map<Square, Ply>();
  const taken: PlacedPiece[] = [];
  for (const ply of plies) {
    const { from, to, promotion } = ply.move;
    if (ply.captured) {
      const piece = placed(ply.before.board, capturedSquare(ply));
      taken.push(promoted.delete(to) ? { ...piece, role: 'pawn' } : piece);
    }
    const origin = promotion ? ply : promoted.get(from);
    promoted.delete(from);
    if (origin) promoted.set(to, origin);
  }
  taken.sort((a, b) => WORTH[b.role] - WORTH[a.role]);
  let won = taken.filter(({ color }) => color !== side);
  let lost = taken.filter(({ color }) => color === side);
  // Like is set against like, before a knight is set against a bishop.
  for (const kindOf of [({ role }: PlacedPiece) => role, ({ role }: PlacedPiece) => WORTH[role]]) {
    lost = lost.filter((piece) => {
      const match = won.findLast((other) => kindOf(other) === kindOf(piece));
      won = won.filter((other) => other !== match);
      return !match;
    });
  }
  return { won, lost, promotions: [...promoted.values()] };
}
