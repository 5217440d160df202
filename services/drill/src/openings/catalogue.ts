import { Catalogue } from '@chessdrills/drills';
import { packagePath } from '@chessdrills/runtime';
import { readFileSync } from 'node:fs';

let loaded: Catalogue | undefined;

/** It is read on first use, so as not to slow the start. */
export function catalogue(): Catalogue {
  return (loaded ??= new Catalogue(readFileSync(packagePath('data', 'openings.tsv'), 'utf8')));
}
