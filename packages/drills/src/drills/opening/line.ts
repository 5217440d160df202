import { positionFromFen } from '@chessdrills/chess';
import type { Position } from 'chessops';
import { parseSan } from 'chessops/san';
import { cardKey } from './book';

export interface Line {
  startFen: string;
  /** In SAN. */
  moves: string[];
}

/** For a move that is known to be legal. */
export function play(position: Position, san: string): void {
  const move = parseSan(position, san);
  if (!move) throw new Error(`Illegal move ${san}`);
  position.play(move);
}

export function endOf({ startFen, moves }: Line): Position {
  const position = positionFromFen(startFen);
  for (const san of moves) play(position, san);
  return position;
}

/** The key of the first position, and of the one after each move. */
export function keysAlong({ startFen, moves }: Line): string[] {
  const position = positionFromFen(startFen);
  const first = cardKey(position);
  return [first, ...moves.map((san) => (play(position, san), cardKey(position)))];
}
