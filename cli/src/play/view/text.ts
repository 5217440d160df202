import { plainText } from '@chessdrills/chess/pgn';
import stringWidth from 'string-width';

export const widthOf = (lines: readonly string[]) => Math.max(0, ...lines.map((line) => stringWidth(line)));

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

/** Any text as lines no wider than `width`, without what could drive the terminal. */
export function wrapped(text: string, width: number): string[] {
  const safe = plainText(text);
  if (stringWidth(safe) <= width) return [safe];
  const lines: string[] = [];
  let line = '';
  for (const word of safe.split(' ').flatMap((whole) => (stringWidth(whole) > width ? pieces(whole, width) : whole))) {
    if (line && stringWidth(`${line} ${word}`) > width) {
      lines.push(line);
      line = word;
    } else {
      line = line ? `${line} ${word}` : word;
    }
  }
  return [...lines, line];
}

function pieces(word: string, width: number): string[] {
  const parts = [''];
  for (const character of word) {
    if (stringWidth(`${parts.at(-1)}${character}`) > width) parts.push(character);
    else parts[parts.length - 1] += character;
  }
  return parts;
}
