import type { Color } from 'chessops';
import { INITIAL_FEN } from 'chessops/fen';
import { cardKey, turnAt } from './book';
import { endOf, keysAlong, type Line } from './line';

export interface NamedLine {
  eco: string;
  name: string;
  /** In SAN, from the usual start. */
  moves: string[];
  /** How many games of a large library played it. */
  games: number;
}

/** `table` has a heading, then a row for each line: its ECO code, name, moves and games, separated by tabs. */
export function namedLinesIn(table: string): NamedLine[] {
  const [, ...rows] = table.trim().split('\n');
  return rows.map((row) => {
    const [eco = '', name = '', moves = '', games] = row.split('\t');
    return { eco, name, moves: moves.split(' '), games: Number(games) };
  });
}

export function mostPlayedFirst(lines: NamedLine[]): NamedLine[] {
  return lines.toSorted((one, other) => other.games - one.games || one.moves.length - other.moves.length);
}

export function beginsWith(moves: string[], start: string[]): boolean {
  return start.every((san, ply) => moves[ply] === san);
}

const keysOf = (moves: string[]) => keysAlong({ startFen: INITIAL_FEN, moves });

/** A line that masters played less often may be a trap or a joke. */
const LEAST_GAMES = 10;

/** The names of positions, whatever the order of moves. */
export class OpeningNames {
  private readonly byKey: Map<string, NamedLine>;
  /** For each position, its moves with their most played lines. */
  private moves?: Map<string, Map<string, NamedLine>>;

  constructor(private readonly lines: NamedLine[]) {
    this.byKey = new Map(lines.map((line) => [cardKey(endOf({ ...line, startFen: INITIAL_FEN })), line]));
  }

  /** The moves that the named lines have in a position, the most played first. */
  movesIn(key: string): { move: string; name: string }[] {
    if (!this.moves) {
      this.moves = new Map();
      for (const line of mostPlayedFirst(this.lines.filter(({ games }) => games >= LEAST_GAMES))) {
        const keys = keysOf(line.moves);
        for (const [ply, san] of line.moves.entries()) {
          const known = this.moves.get(keys[ply] ?? '') ?? new Map<string, NamedLine>();
          if (!known.has(san)) known.set(san, this.byKey.get(keys[ply + 1] ?? '') ?? line);
          this.moves.set(keys[ply] ?? '', known);
        }
      }
    }
    return [...(this.moves.get(key) ?? [])].map(([move, { name }]) => ({ move, name }));
  }

  /** The last named position on the way. */
  of(line: Line): NamedLine | undefined {
    return this.byKey.get(keysAlong(line).findLast((key) => this.byKey.has(key)) ?? '');
  }
}

/**
 * A line with its most played named continuations. The opponent's moves branch, but the player keeps to one move in
 * each position, as in a real repertoire. `chosen` holds those moves by position, and can be shared between lines.
 */
export function withVariations(
  table: NamedLine[],
  root: Pick<NamedLine, 'name' | 'moves'>,
  colour: Color,
  { most = 50, chosen = new Map<string, string>() } = {},
): Pick<NamedLine, 'name' | 'moves'>[] {
  const kept: (typeof root)[] = [];
  for (const line of [root, ...mostPlayedFirst(table.filter(({ moves }) => beginsWith(moves, root.moves)))]) {
    if (kept.length > most) break;
    const keys = keysOf(line.moves);
    const own = line.moves.map((san, ply) => ({ san, key: keys[ply] ?? '' })).filter((move) => turnAt(move) === colour);
    if (line !== root && own.some(({ key, san }) => (chosen.get(key) ?? san) !== san)) continue;
    for (const { key, san } of own) chosen.set(key, san);
    if (!kept.some(({ moves }) => beginsWith(moves, line.moves))) kept.push(line);
  }
  // A line gives way to the longest that goes on from it, which keeps the most played first.
  const longest = (line: typeof root): typeof root => {
    const next = kept.find(({ moves }) => moves.length > line.moves.length && beginsWith(moves, line.moves));
    return next ? longest(next) : line;
  };
  return [...new Set(kept.map(longest))];
}

/** A chapter for each line, so that named lines are read, stored and downloaded like any repertoire. */
export function linesAsPgn(lines: Pick<NamedLine, 'name' | 'moves'>[]): Uint8Array {
  return new TextEncoder().encode(
    lines.map(({ name, moves }) => `[Event "${name}"]\n\n${moves.join(' ')} *\n\n`).join(''),
  );
}
