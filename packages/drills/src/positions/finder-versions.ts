import { readGames } from '@chessdrills/chess/pgn';
import type { Random } from '../random';
import { FINDERS, findPositions, type Finder } from './find-positions';

/** The version of each finder that indexed a library, by its name. One that never has is left out. */
export type FinderVersions = Record<string, number>;

/** What indexed the libraries that were stored before versions were recorded. It never changes. */
export const FIRST_FINDER_VERSIONS: FinderVersions = { count: 1, hanging: 1, result: 1 };

export function versionsOf(finders: readonly Finder[]): FinderVersions {
  return Object.fromEntries(finders.map(({ name, version }) => [name, version]));
}

/** A library that a later version has indexed is left alone, so that two versions do not undo each other's work. */
export function findersToRun(indexedBy: FinderVersions, finders = FINDERS): Finder[] {
  return finders.filter(({ name, version }) => (indexedBy[name] ?? 0) < version);
}

/** The positions of one game, from the PGN that a library keeps of it. */
export async function findPositionsInPgn(pgn: string, random: Random, finders: readonly Finder[]) {
  for await (const record of readGames([new TextEncoder().encode(pgn)])) {
    if (record.kind === 'game') return findPositions(record.game, random, finders);
  }
  return [];
}
