import { Catalogue, namedLinesIn } from '@chessdrills/drills';
import { readFileSync } from 'node:fs';

const tsv = readFileSync('data/openings.tsv', 'utf8');

export const table = namedLinesIn(tsv);
export const catalogue = new Catalogue(tsv, (file) => readFileSync(`data/starters/${file}.pgn`, 'utf8'));
