import { Catalogue } from '@chessdrills/drills';
import { packagePath } from '@chessdrills/runtime';
import { readFileSync } from 'node:fs';

const read = (...path: string[]) => readFileSync(packagePath('data', ...path), 'utf8');

let loaded: Catalogue | undefined;

/** It is read on first use, so as not to slow the start. */
export function catalogue(): Catalogue {
  return (loaded ??= new Catalogue(read('openings.tsv'), (file) => read('starters', `${file}.pgn`)));
}
