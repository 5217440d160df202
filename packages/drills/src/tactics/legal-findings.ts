import { isCrowded } from '@chessdrills/chess';
import type { Chess } from 'chessops';
import { makeSanAndPlay, parseSan } from 'chessops/san';
import type { Replies } from './findings';

/** The position after a line. Undefined unless every move is legal and in standard SAN, and exchanges can be counted. */
export function afterLegalLine(start: Chess, line: readonly string[]): Chess | undefined {
  const position = start.clone();
  for (const san of line) {
    const move = parseSan(position, san);
    if (!move || makeSanAndPlay(position, move) !== san || isCrowded(position)) return undefined;
  }
  return position;
}

/** What another device's engine found is taken on trust, if it can be played. `position` has the opponent to move. */
export function areLegalReplies(position: Chess, { punishments, traps }: Replies): boolean {
  if (isCrowded(position) || !traps.every(([capture]) => capture?.includes('x'))) return false;
  return [...punishments, ...traps].every((line) => afterLegalLine(position, line));
}
