import { defaultHeaders, makePgn } from 'chessops/pgn';
import type { Game } from './game';
import { plainText } from './plain-text';

const LINE_WIDTH = 79;
// At the start of a line, `[` would read as a tag and `%` would hide the line.
const LINE_BREAK = / (?![[%])/;

/** Standard PGN, ending in a blank line, so that games can be written one after another. */
export function writeGame({ tags, tree, comments }: Pick<Game, 'tags' | 'tree' | 'comments'>): string {
  const headers = defaultHeaders();
  for (const [name, value] of tags) headers.set(name, plainText(value));
  const pgn = makePgn({ headers, comments, moves: tree });
  const movesStart = pgn.indexOf('\n\n') + 2;
  return `${pgn.slice(0, movesStart)}${wrap(pgn.slice(movesStart).trimEnd())}\n\n`;
}

function wrap(movetext: string): string {
  const lines = [];
  let line = '';
  for (const word of movetext.split(LINE_BREAK)) {
    if (line && line.length + 1 + word.length > LINE_WIDTH) {
      lines.push(line);
      line = word;
    } else {
      line = line ? `${line} ${word}` : word;
    }
  }
  return [...lines, line].join('\n');
}
