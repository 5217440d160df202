import type { PieceExchange } from '@chessdrills/contracts/http';
import { read } from '@lichess-org/chessground/fen';

/** Every piece that could hang, by its square: "White knight on c3". */
export function tickablePieces(fen: string): Map<string, string> {
  const pieces = [...read(fen)].filter(([, { role }]) => role !== 'king');
  return new Map(
    pieces.map(([square, { color, role }]) => [
      square,
      `${color === 'white' ? 'White' : 'Black'} ${role} on ${square}`,
    ]),
  );
}

export function isRight({ hanging, ticked }: PieceExchange): boolean {
  return hanging === ticked;
}

export function markWords({ hanging, ticked }: PieceExchange): string {
  if (!hanging) return 'Ticked, but safe';
  return ticked ? 'Found' : 'Missed';
}
