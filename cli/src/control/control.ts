import { readFen } from '@chessdrills/chess';
import { createInterface } from 'node:readline';
import { write } from '../output';
import { drawControl } from './draw';
import { reportControl } from './report';

const UNPRINTABLE = /[\p{Cc}\p{Cf}\u2028\u2029]/gu;

/** Shows one FEN, or each line of standard input, and returns the exit status. */
export async function control(argument: string | undefined, json: boolean): Promise<number> {
  let status = 0;
  for await (const fen of argument === undefined ? inputLines() : [argument.trim()]) {
    const reading = readFen(fen);
    if ('error' in reading) status = 1;
    if (json) {
      const report = 'error' in reading ? reading : reportControl(reading.position);
      await write(process.stdout, `${escaped(JSON.stringify({ fen, ...report }))}\n`);
    } else if ('error' in reading) {
      console.error(escaped(`Invalid FEN "${fen}": ${reading.error}`));
    } else {
      await write(process.stdout, `${escaped(fen)}\n\n${drawControl(reading.position)}\n\n`);
    }
  }
  return status;
}

async function* inputLines(): AsyncGenerator<string> {
  if (process.stdin.isTTY) console.error('Enter one FEN a line, and Ctrl-D to finish.');
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    // Trimming also drops a byte order mark.
    const fen = line.trim();
    if (fen) yield fen;
  }
}

/** Spells out what could drive a terminal. The escapes are JSON's, so JSON keeps its meaning. */
function escaped(text: string): string {
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(UNPRINTABLE, (character) => character.split('').map(escapeUnit).join(''));
}
