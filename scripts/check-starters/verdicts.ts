import { DROPS } from '@chessdrills/chess';
import { cardsIn, type Book, type NamedLine } from '@chessdrills/drills';
import { preparedIn } from '@chessdrills/drills/drills/opening/book';
import { keysAlong } from '@chessdrills/drills/drills/opening/line';
import { INITIAL_FEN } from 'chessops/fen';
import { readFileSync, writeFileSync } from 'node:fs';

const FILE = 'data/starters/checked.tsv';
/** A main line may cost a little more than a move that holds, as an engine has its own taste in openings. */
const MAIN_LINE = { games: 100, drop: 0.1 };

export interface OwnMove {
  /** The position, as a card's key. */
  key: string;
  san: string;
}

/** How far each move drops the winning chances, by `nameOf`. */
export type Verdicts = Map<string, number>;

export const nameOf = ({ key, san }: OwnMove) => `${key}\t${san}`;

export function ownMovesIn(book: Book): OwnMove[] {
  return cardsIn(book).flatMap((key) => preparedIn(book, key).map(({ san }) => ({ key, san })));
}

/** Gives the drop that a move must stay under. */
export function limitsFrom(table: NamedLine[]): (move: OwnMove) => number {
  const mainLineMoves = new Set(
    table
      .filter(({ games }) => games >= MAIN_LINE.games)
      .flatMap(({ moves }) => {
        const keys = keysAlong({ startFen: INITIAL_FEN, moves });
        return moves.map((san, ply) => nameOf({ key: keys[ply] ?? '', san }));
      }),
  );
  return (move) => (mainLineMoves.has(nameOf(move)) ? MAIN_LINE.drop : DROPS.holds);
}

export function readVerdicts(): Verdicts {
  const [, ...rows] = readFileSync(FILE, 'utf8').trim().split('\n');
  return new Map(
    rows.map((row) => {
      const [key = '', san = '', drop] = row.split('\t');
      return [nameOf({ key, san }), Number(drop)];
    }),
  );
}

export function writeVerdicts(verdicts: Verdicts): void {
  const rows = [...verdicts].map(([move, drop]) => `${move}\t${drop.toFixed(4)}\n`);
  writeFileSync(FILE, `position\tmove\tdrop\n${rows.sort().join('')}`);
}
