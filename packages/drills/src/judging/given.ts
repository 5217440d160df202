import { afterPassing, playLine, positionFromFen, type Ply } from '@chessdrills/chess';
import type { Chess } from 'chessops';

/** The opponent's move that led to a position, in SAN, and the position before it. With both, the words say what it did. */
export interface LastMove {
  lastMove?: string;
  previousFen?: string;
}

export function playMove(position: Chess, san: string): Ply {
  const [ply] = playLine(position, [san]);
  if (!ply) throw new Error(`${san} was not played`);
  return ply;
}

export function lastPly({ lastMove, previousFen }: LastMove): Ply | undefined {
  return lastMove && previousFen ? playMove(positionFromFen(previousFen), lastMove) : undefined;
}

export function withFreeMove(fen: string): Chess {
  const passed = afterPassing(positionFromFen(fen));
  if (!passed) throw new Error('A side in check cannot pass');
  return passed;
}
