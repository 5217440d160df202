// New positions take the ordinals of the old ones from 0 up, and the old ones that are left then go from the top down.
// So a kind's ordinals never have a gap, and its count is right after every step.
import type { PositionKind } from '@chessdrills/drills';
import { excluded, insertRows, type Db } from '@chessdrills/runtime';
import { and, eq, gte } from 'drizzle-orm';
import type { PositionCounts } from '../domain/draw';
import { positions, type Library } from '../schema';

const TRIMMED_A_STEP = 1_000;

/** Returns the library's new counts. */
export async function overwritePositions(
  tx: Db,
  library: Library,
  rows: (typeof positions.$inferInsert)[],
): Promise<PositionCounts> {
  const counts = { ...library.positions };
  if (rows.length === 0) return counts;
  const { libraryId, kind, ordinal, game, ply, fen, payload } = positions;
  await insertRows(tx, positions, rows).onConflictDoUpdate({
    target: [libraryId, kind, ordinal],
    set: { game: excluded(game), ply: excluded(ply), fen: excluded(fen), payload: excluded(payload) },
  });
  for (const row of rows) counts[row.kind] = Math.max(counts[row.kind] ?? 0, row.ordinal + 1);
  return counts;
}

/** Deletes some of the positions beyond those to keep, and returns the library's new counts. */
export async function trimPositions(
  tx: Db,
  libraryId: string,
  kinds: readonly PositionKind[],
  counts: PositionCounts,
  keep: PositionCounts,
): Promise<PositionCounts> {
  const kind = kinds.find((kind) => (counts[kind] ?? 0) > (keep[kind] ?? 0));
  if (!kind) return counts;
  const left = Math.max(keep[kind] ?? 0, (counts[kind] ?? 0) - TRIMMED_A_STEP);
  await tx
    .delete(positions)
    .where(and(eq(positions.libraryId, libraryId), eq(positions.kind, kind), gte(positions.ordinal, left)));
  return { ...counts, [kind]: left };
}
