import { listed, SIDES } from '@chessdrills/chess';
import { makeSquare, opposite, type Color, type Piece, type Position, type Role, type Square } from 'chessops';
import type { PlayedCapture } from './exchange';

const NUMBERS = ['a', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

/** Such as "a rook and two pawns". */
function material(captures: PlayedCapture[], color: Color): string {
  const taken = new Map<Role, number>();
  for (const { taker, victim } of captures) {
    if (taker.color === color) taken.set(victim.role, (taken.get(victim.role) ?? 0) + 1);
  }
  return listed([...taken].map(([role, n]) => `${NUMBERS[n - 1] ?? n} ${role}${n > 1 ? 's' : ''}`));
}

function whyUntaken(position: Position, square: Square, { color }: Piece): string {
  const [from] = position.kingAttackers(square, opposite(color), position.board.occupied);
  if (from === undefined) return 'Nothing attacks it.';
  const role = position.board.getRole(from);
  return role === 'king'
    ? `It is defended, so the king on ${makeSquare(from)} cannot take it.`
    : `The ${role} on ${makeSquare(from)} is pinned, so it cannot take.`;
}

export function exchangeReason(
  position: Position,
  square: Square,
  piece: Piece,
  { gain, captures }: { gain: number; captures: PlayedCapture[] },
): string {
  const verdict = `The ${piece.role} on ${makeSquare(square)} ${gain > 0 ? 'hangs' : 'is safe'}.`;
  if (captures.length === 0) return `${verdict} ${whyUntaken(position, square, piece)}`;
  const taker = opposite(piece.color);
  const line = captures.map(({ san }) => san).join(' ');
  const [won, lost] = [material(captures, taker), material(captures, piece.color)];
  const promotion = line.includes('=') ? ', and a pawn promotes' : '';
  if (!lost) return `${verdict} ${line} wins it for nothing${promotion}.`;
  if (gain > 0) return `${verdict} After ${line}, ${SIDES[taker]} has won ${won} for ${lost}${promotion}.`;
  if (gain < 0) return `${verdict} After ${line}, ${SIDES[taker]} has lost ${lost} for ${won}${promotion}.`;
  return `${verdict} ${line} is an even trade: ${won} for ${lost}${promotion}.`;
}
