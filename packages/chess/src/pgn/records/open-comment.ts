import { QUOTED_TAG } from '../notation/tags';

const TAG_LINE = new RegExp(`^\\s*${QUOTED_TAG.source}`, 'u');
const EVENT_LINE = /^\s*\[Event /;
// Enough for any real comment, and it keeps a line of stray braces from taking quadratic time.
const MOST_INNER_BRACES = 16;
/** A long game with its tags. */
const MOST_QUOTED_CHARACTERS = 5_000;

/** A comment in braces, which may run over many lines. */
export class OpenComment {
  text = '';
  /** The lines from one that looks like another game's tags, until it is known whether they belong to the comment. */
  readonly doubtful: string[] = [];
  private doubtfulCharacters = 0;

  constructor(
    readonly line: number,
    private readonly mostCharacters: number,
  ) {}

  /** Reads on, and returns the index after the closing brace if this line has it. */
  read(line: string, start: number): number | undefined {
    const close = findClose(line, start);
    if (this.text.length <= this.mostCharacters) {
      this.text += close < 0 ? `${line.slice(start)} ` : line.slice(start, close);
    }
    return close < 0 ? undefined : close + 1;
  }

  /** Whether the line may begin another game, or follows one that may. */
  doubts(line: string, isAfterBlank: boolean): boolean {
    return this.doubtful.length > 0 || ((isAfterBlank || EVENT_LINE.test(line)) && TAG_LINE.test(line));
  }

  /** If the next brace closes, the tags were quoted. If it opens, or none comes soon, the closing one was forgotten. */
  hold(line: string): 'quoted' | 'forgotten' | undefined {
    this.doubtful.push(line);
    this.doubtfulCharacters += line.length + 1;
    const brace = /[{}]/.exec(line)?.[0];
    if (brace === '{' || this.doubtfulCharacters > MOST_QUOTED_CHARACTERS) return 'forgotten';
    return brace ? 'quoted' : undefined;
  }
}

/** Braces do not nest in PGN, but where they balance only when nested, the writer nested them. */
function findClose(line: string, start: number): number {
  const first = line.indexOf('}', start);
  if (first < 0 || !line.slice(start, first).includes('{')) return first;
  let depth = 1;
  let seen = 0;
  for (const { 0: brace, index } of line.slice(start).matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1;
    if (depth === 0) return start + index;
    if (++seen > MOST_INNER_BRACES) break;
  }
  return first;
}
