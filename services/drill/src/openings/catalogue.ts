import {
  lineSearch,
  linesAsPgn,
  loadRepertoireReader,
  namedLinesIn,
  OpeningNames,
  starterLines,
  type RepertoireFile,
  type Starter,
} from '@chessdrills/drills';
import { packagePath } from '@chessdrills/runtime';
import type { Color } from 'chessops';
import { readFileSync } from 'node:fs';

function load() {
  const table = namedLinesIn(readFileSync(packagePath('data', 'openings.tsv'), 'utf8'));
  return { table, search: lineSearch(table), names: new OpeningNames(table) };
}

let loaded: ReturnType<typeof load> | undefined;

/** The named lines. They are read on first use, so as not to slow the start. */
export function catalogue() {
  return (loaded ??= load());
}

export async function fileOfLines(lines: Parameters<typeof linesAsPgn>[0], colour: Color): Promise<RepertoireFile> {
  const { readRepertoire } = await loadRepertoireReader();
  return readRepertoire(linesAsPgn(lines), { colour });
}

const starterFiles = new Map<Starter, RepertoireFile>();

export async function fileOfStarter(starter: Starter): Promise<RepertoireFile> {
  const file =
    starterFiles.get(starter) ?? (await fileOfLines(starterLines(catalogue().table, starter), starter.colour));
  starterFiles.set(starter, file);
  return file;
}
