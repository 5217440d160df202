import { positionFromFen } from '@chessdrills/chess';
import type { Game } from '@chessdrills/contracts/http';
import { isNormal, makeSquare, type SquareName } from 'chessops';
import { makeFen } from 'chessops/fen';
import { parseSan } from 'chessops/san';

/** `ply` marks the position that a question came from. */
export type ViewedGame = Omit<Game, 'ply'> & { ply?: number };

export interface Ply {
  fen: string;
  /** The squares of the move that led here. */
  move: SquareName[];
  /** Such as "12. Nf3" or "12… Nf6". */
  name: string;
  /** As in a score sheet, where Black's move goes without its number. */
  short: string;
}

/** The game's start, and the position after each move. */
export function gameLine({ startFen, moves }: ViewedGame): Ply[] {
  const position = positionFromFen(startFen);
  const line: Ply[] = [{ fen: startFen, move: [], name: 'Start', short: 'Start' }];
  for (const san of moves) {
    const move = parseSan(position, san);
    if (!move || !isNormal(move)) break;
    const white = position.turn === 'white';
    const name = `${position.fullmoves}${white ? '.' : '…'} ${san}`;
    position.play(move);
    line.push({
      fen: makeFen(position.toSetup()),
      move: [move.from, move.to].map(makeSquare),
      name,
      short: white ? name : san,
    });
  }
  return line;
}
