import type { Game } from '@chessdrills/chess/pgn';
import { namedLinesIn } from '@chessdrills/drills';
import { Chess, type Position } from 'chessops';
import { makeBoardFen } from 'chessops/fen';
import { parseSan } from 'chessops/san';

export interface Opening {
  eco: string;
  name: string;
}

const keyOf = ({ board, turn }: Position) => `${makeBoardFen(board)} ${turn}`;
/** Far cheaper than a key, and enough to rule out most positions. */
const outlineOf = ({ board: { occupied } }: Position) => occupied.lo ^ Math.imul(occupied.hi, 31);

function play(position: Position, san: string): void {
  const move = parseSan(position, san);
  if (!move) throw new Error(`Illegal move ${san}`);
  position.play(move);
}

/** The named openings, by position, so that any order of moves finds them. */
export class Openings {
  private readonly byKey = new Map<string, Opening>();
  private readonly outlines = new Set<number>();
  private longest = 0;

  constructor(table: string) {
    for (const { eco, name, moves } of namedLinesIn(table)) {
      const position = Chess.default();
      for (const san of moves) play(position, san);
      this.byKey.set(keyOf(position), { eco, name });
      this.outlines.add(outlineOf(position));
      this.longest = Math.max(this.longest, moves.length);
    }
  }

  /** The last named position that a game reaches. */
  classify(game: Pick<Game, 'positionsTo'>): Opening | undefined {
    for (const position of game.positionsTo(this.longest).slice(1).reverse()) {
      const opening = this.outlines.has(outlineOf(position)) && this.byKey.get(keyOf(position));
      if (opening) return opening;
    }
    return undefined;
  }
}
