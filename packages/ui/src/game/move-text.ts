import { INITIAL_FEN } from 'chessops/fen';
import { gameLine } from './game-line';

const PIECES: Record<string, string> = { K: 'king', Q: 'queen', R: 'rook', B: 'bishop', N: 'knight' };
const SIGNS: Record<string, string> = { x: 'takes', '=': 'promotes to', '+': 'check', '#': 'mate' };

/** As on a score sheet: "1. e4 e5 2. Nf3". A number stays on one line with its move. */
export function scoreSheet(moves: string[], startFen = INITIAL_FEN): string[] {
  const [, ...plies] = gameLine({ tags: {}, startFen, moves });
  return plies.map(({ name, short }, index) => (index === 0 ? name : short).replace(' ', '\u00a0'));
}

/** For a screen reader, which would try to pronounce `Nxe5+`. */
export function spokenMove(san: string): string {
  const parts = san.match(/O-O-O|O-O|[a-h][1-8]|./g) ?? [];
  const castling: Record<string, string> = { 'O-O': 'castles short', 'O-O-O': 'castles long' };
  return parts.map((part) => castling[part] ?? PIECES[part] ?? SIGNS[part] ?? part).join(' ');
}
