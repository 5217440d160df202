import type { FoundPosition, PositionKind } from '@chessdrills/drills';
import type { PositionCounts } from './draw';
import type { StoredGame } from './stored-game';

export type NoteKind = 'skipped' | 'warning';

export interface ImportNote {
  record: number;
  line: number;
  entry?: string;
  reason: string;
}

/** A run of a file's records, ready to be stored. */
export interface Batch {
  games: { fingerprint: string; game: StoredGame; found: FoundPosition<PositionKind>[]; warnings: ImportNote[] }[];
  skipped: ImportNote[];
  /** Of the file so far. */
  sample?: string[];
}

export interface LibraryCounts {
  games: number;
  duplicates: number;
  skipped: number;
  warnings: number;
  positions: PositionCounts;
}

/** Every record ends as one of these three, so the counts say where to take up an import again. */
export function recordsIn({ games, duplicates, skipped }: LibraryCounts): number {
  return games + duplicates + skipped;
}

/** The highest number that a game of the library has had. */
export function lastNumber({ games, removed = 0 }: { games: number; removed?: number }): number {
  return games + removed;
}

export interface GamePositions {
  /** The game's. */
  number: number;
  found: FoundPosition<PositionKind>[];
}

/** Gives each position the next ordinal of its kind. */
export function numberPositions(libraryId: string, before: PositionCounts, games: GamePositions[]) {
  const counts = { ...before };
  const positions = games.flatMap(({ found, number }) =>
    found.map(({ kind, ply, fen, payload }) => {
      const ordinal = counts[kind] ?? 0;
      counts[kind] = ordinal + 1;
      return { libraryId, kind, ordinal, game: number, ply, fen, payload };
    }),
  );
  return { positions, counts };
}

/** Drops a batch's duplicates, and numbers its rows on from the library's counts. */
export function numberBatch(
  library: LibraryCounts & { id: string; removed?: number },
  batch: Batch,
  stored: readonly string[],
) {
  const libraryId = library.id;
  const seen = new Set(stored);
  const games = batch.games
    .filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint))
    .map((entry, index) => ({ ...entry, number: lastNumber(library) + index + 1 }));

  const { positions, counts } = numberPositions(libraryId, library.positions, games);
  const warnings = games.flatMap((game) => game.warnings);
  const numbered = (kind: NoteKind, notes: ImportNote[], before: number) =>
    notes.map((note, index) => ({ ...note, libraryId, kind, number: before + index + 1 }));

  return {
    games: games.map(({ game, fingerprint, number }) => ({ ...game, libraryId, fingerprint, number })),
    positions,
    notes: [...numbered('skipped', batch.skipped, library.skipped), ...numbered('warning', warnings, library.warnings)],
    counts: {
      games: library.games + games.length,
      duplicates: library.duplicates + batch.games.length - games.length,
      skipped: library.skipped + batch.skipped.length,
      warnings: library.warnings + warnings.length,
      positions: counts,
    } satisfies LibraryCounts,
  };
}
