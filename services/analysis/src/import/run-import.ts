import { PgnFileError } from '@chessdrills/chess/pgn';
import { isDatabaseDown, type Db, type ServiceContext } from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import type { Batch, ImportNote } from '../domain/batch';
import { inFigures, QUOTA } from '../domain/limits';
import { storable } from '../domain/text';
import { failedAt, lockPlayer, usageOf } from '../records/libraries';
import { notesOf } from '../records/notes';
import { paced } from '../records/paced';
import { storeBatch } from '../records/store-batch';
import { deleteReplaced } from '../records/uploads';
import { libraries, type Library } from '../schema';
import { claimImport, endTurn, releaseImport, RENEW_MILLIS, renewLease, stillHeld, type Lane } from './queue';
import { readUpload } from './read-upload';

/** A file that brings its replica down must not go on doing so. */
const MOST_ATTEMPTS = 5;
const CAUSES_KEPT = 20;

/** Returns false if the import is no longer this run's. */
function store(db: Db, claimed: Library, batch: Batch, importedBytes: number): Promise<boolean> {
  const { ownerId } = claimed;
  return db.transaction(async (tx) => {
    if (ownerId) await lockPlayer(tx, ownerId);
    const [library] = await tx.select().from(libraries).where(stillHeld(claimed)).for('update');
    if (!library) return false;
    await storeBatch(tx, library, batch, { importedBytes, attempts: 0, sample: batch.sample ?? library.sample });
    if (ownerId && (await usageOf(tx, ownerId, library.replaces)).games > QUOTA.games) {
      throw new PgnFileError(`This file would take your libraries past the limit of ${inFigures(QUOTA.games)} games`);
    }
    return true;
  });
}

async function fail({ db, clock }: ServiceContext, library: Library, cause: string, skipped: ImportNote[] = []) {
  await db
    .update(libraries)
    .set(failedAt(clock(), `${storable(cause, 500)}.`, skipped))
    .where(stillHeld(library));
}

async function finish(context: ServiceContext, library: Library): Promise<void> {
  const { db } = context;
  if ((await db.$count(libraries, and(stillHeld(library), eq(libraries.games, 0)))) > 0) {
    const skipped = await notesOf(db, library.id, 'skipped', 0, CAUSES_KEPT);
    return fail(context, library, 'No game in the file could be accepted', skipped);
  }
  await db.transaction(async (tx) => {
    const finished = await tx
      .update(libraries)
      .set({ state: 'ready', replaces: null })
      .where(stillHeld(library))
      .returning();
    if (finished.length > 0) await deleteReplaced(tx, library);
  });
}

async function run(context: ServiceContext, library: Library, stopping: AbortSignal): Promise<void> {
  const { db, logger } = context;
  const over = new AbortController();
  const end = () => over.abort();
  stopping.addEventListener('abort', end);
  // A renewal that fails is tried again, and each write checks the lease for itself.
  const renew = () => renewLease(db, library).catch(() => true);
  const renewing = setInterval(() => void renew().then((held) => held || end()), RENEW_MILLIS);
  try {
    stopping.throwIfAborted();
    if (library.attempts > MOST_ATTEMPTS) throw new PgnFileError('The import was interrupted too many times');
    for await (const { batch, readBytes } of readUpload(db, library, over.signal)) {
      if (!(await paced(() => store(db, library, batch, readBytes)))) return;
    }
    await finish(context, library);
  } catch (err) {
    if (stopping.aborted || over.signal.aborted) return await releaseImport(db, library);
    if (err instanceof PgnFileError) return await fail(context, library, err.message);
    // The lease runs out, and the import is taken up again.
    if (isDatabaseDown(err)) throw err;
    logger.error({ err, libraryId: library.id }, 'An import failed');
    await fail(context, library, 'The import failed through a fault on our side');
  } finally {
    clearInterval(renewing);
    stopping.removeEventListener('abort', end);
  }
}

/** Runs a lane's imports until none is waiting. */
export async function runImports(context: ServiceContext, lane: Lane, stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted) {
    const library = await claimImport(context.db, lane);
    if (!library) return;
    await run(context, library, stopping);
    if (library.ownerId) await endTurn(context.db, library.ownerId);
  }
}
