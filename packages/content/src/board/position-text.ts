import type { Color, Role } from 'chessops';
import { piecesIn } from './pieces';

const ROLES: Role[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];

/** A position as a screen reader should say it: "White: king g1; rooks a1, f1. Black: …". */
export function positionText(fen: string): string {
  const pieces = piecesIn(fen);
  if (pieces.length === 0) return 'An empty board.';
  const army = (color: Color) =>
    ROLES.flatMap((role) => {
      const squares = pieces
        .filter((piece) => piece.color === color && piece.role === role)
        .map(({ square }) => square);
      return squares.length ? `${role}${squares.length > 1 ? 's' : ''} ${squares.sort().join(', ')}` : [];
    }).join('; ');
  return `White: ${army('white')}. Black: ${army('black')}.`;
}
