import { namedLinesIn, type NamedLine } from '@chessdrills/drills';
import { NAMED_OPENINGS } from './article';

export interface Opening extends NamedLine {
  /** Its name, and where a shorter line has that too, enough of its last moves to tell it from the others. */
  title: string;
  path: string;
  /** The name before any variation. */
  family: string;
  /** The longest named line that it goes on from. */
  parent?: Opening;
}

/** As on a score sheet, from the ply `from`: "2… Nc6 3. Bb5". A number stays on one line with its move. */
export function movesText(moves: string[], from = 0): string {
  const numbered = moves.map((san, ply) => {
    if (ply % 2 === 0) return `${ply / 2 + 1}.\u00a0${san}`;
    return ply === from ? `${(ply + 1) / 2}…\u00a0${san}` : san;
  });
  return numbered.slice(from).join(' ');
}

const slugOf = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}']/gu, '')
    .match(/[a-z\d]+/g)
    ?.join('-');

function grouped<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** `namesakes` has the main line first. */
function titleOf(line: NamedLine, namesakes: NamedLine[]): string {
  if (line === namesakes[0]) return line.name;
  const others = namesakes.slice(1).filter((other) => other !== line);
  let plies = 1;
  const endOf = ({ moves }: NamedLine) => movesText(moves, Math.max(0, moves.length - plies));
  while (plies < line.moves.length && others.some((other) => slugOf(endOf(other)) === slugOf(endOf(line)))) plies++;
  return `${line.name} (${endOf(line)})`;
}

const mainFirst = (one: NamedLine, other: NamedLine) =>
  one.moves.length - other.moves.length || other.games - one.games;

/** The named lines, each with an address of its own. */
export class OpeningIndex {
  /** The shortest first. */
  readonly all: Opening[];
  /** Each has its main line first. */
  readonly families: Map<string, Opening[]>;
  private readonly byPath: Map<string, Opening>;

  constructor(table: string) {
    const lines = namedLinesIn(table).sort(mainFirst);
    const byName = grouped(lines, ({ name }) => name);
    const byMoves = new Map<string, Opening>();
    this.all = lines.map((line) => {
      const title = titleOf(line, byName.get(line.name) ?? []);
      const opening: Opening = {
        ...line,
        title,
        path: `${NAMED_OPENINGS}/${slugOf(title)}`,
        family: line.name.split(/[:,]/, 1)[0] ?? '',
      };
      for (let plies = line.moves.length - 1; plies > 0 && !opening.parent; plies--) {
        opening.parent = byMoves.get(line.moves.slice(0, plies).join());
      }
      byMoves.set(line.moves.join(), opening);
      return opening;
    });
    this.byPath = new Map(this.all.map((opening) => [opening.path, opening]));
    const isPlain = ({ title, family }: Opening) => Number(title === family);
    this.families = grouped(
      this.all.toSorted((one, other) => isPlain(other) - isPlain(one)),
      ({ family }) => family,
    );
  }

  at(path: string): Opening | undefined {
    return this.byPath.get(path);
  }
}
