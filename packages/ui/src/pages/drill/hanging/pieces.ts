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

export function isRight({ hanging, ticked, doubt }: PieceExchange): boolean {
  return doubt !== undefined || hanging === ticked;
}

export function markWords({ hanging, ticked, doubt }: PieceExchange): string {
  if (doubt) return 'Either answer is right';
  if (!hanging) return 'Ticked, but safe';
  return ticked ? 'Found' : 'Missed';
}

/** The moves that the review plays: the engine's line where it has a doubt, and otherwise the exchange. */
export function movesShown({ doubt, captures, square }: PieceExchange) {
  return doubt?.moves ?? captures.map((capture) => ({ ...capture, to: square }));
}
