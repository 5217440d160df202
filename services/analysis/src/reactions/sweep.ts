import { earliest, type Db, type Due, type ServiceContext } from '@chessdrills/runtime';
import { and, between, eq, inArray, lte, not, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { lastNumber } from '../domain/batch';
import { PART_BYTES } from '../domain/limits';
import { BUNDLED_ID, DELETED, failedAt } from '../records/libraries';
import { paced } from '../records/paced';
import { games, importNotes, libraries, positions, uploadParts, type Library } from '../schema';

const ROWS_A_STEP = 1_000;
const PARTS_A_STEP = 8;

/** Rows that are numbered up to `last`, from 0 or 1. */
interface RowRange {
  number: PgColumn;
  where: SQL | undefined;
  last: number;
  step?: number;
}

function rowsToDelete(library: Library): RowRange[] {
  const { id } = library;
  const last = Math.ceil(library.uploadedBytes / PART_BYTES);
  const file = { number: uploadParts.number, where: eq(uploadParts.libraryId, id), last, step: PARTS_A_STEP };
  if (library.state === 'ready') return [file];
  const notes = { number: importNotes.number, where: eq(importNotes.libraryId, id) };
  return [
    file,
    { ...notes, where: and(notes.where, eq(importNotes.kind, 'skipped')), last: library.skipped },
    { ...notes, where: and(notes.where, eq(importNotes.kind, 'warning')), last: library.warnings },
    { number: games.number, where: eq(games.libraryId, id), last: lastNumber(library) },
    // Its own kinds, as another version's finders may have indexed it.
    ...Object.entries(library.positions).map(([kind, count = 0]) => ({
      number: positions.ordinal,
      where: and(eq(positions.libraryId, id), eq(positions.kind, kind)),
      last: count,
    })),
  ].filter((range) => range.last > 0);
}

async function sweepLibrary({ db, scrub, jobs }: ServiceContext, library: Library, signal: AbortSignal): Promise<void> {
  if (library.state === 'deleted') await jobs().cancel(db, library.id);
  for (const { number, where, last, step = ROWS_A_STEP } of rowsToDelete(library)) {
    for (let first = 0; first <= last; first += step) {
      signal.throwIfAborted();
      await paced(() => db.delete(number.table).where(and(where, between(number, first, first + step - 1))));
    }
  }
  if (library.state === 'deleted' && library.ownerId) scrub();
  const unchanged = and(eq(libraries.id, library.id), eq(libraries.state, library.state));
  // The bundled library's row stays, or the next start would import it again.
  if (library.state === 'deleted' && library.id !== BUNDLED_ID) await db.delete(libraries).where(unchanged);
  else await db.update(libraries).set({ swept: true }).where(unchanged);
}

/** Removes imported files, and what is left of failed and deleted libraries. Any replica may, and again after a crash. */
export async function sweep(context: ServiceContext, signal: AbortSignal): Promise<void> {
  const due = await context.db
    .select()
    .from(libraries)
    .where(and(not(libraries.swept), inArray(libraries.state, ['ready', 'failed', 'deleted'])))
    .orderBy(libraries.games);
  for (const library of due) await sweepLibrary(context, library, signal);
}

/** Gives up abandoned uploads, and forgets old failures. Returns when the next is due. */
export async function expire(db: Db, now: number): Promise<Due> {
  const overdue = (state: Library['state']) => and(eq(libraries.state, state), lte(libraries.expiresAt, new Date(now)));
  await db.update(libraries).set(DELETED).where(overdue('failed'));
  await db
    .update(libraries)
    .set(failedAt(now, 'The upload stopped before the whole file had arrived.'))
    .where(overdue('uploading'));
  return earliest(db, libraries.expiresAt, inArray(libraries.state, ['failed', 'uploading']));
}
