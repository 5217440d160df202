import { PgnFileError } from '@chessdrills/chess/pgn';
import { TooManyAttempts, type Db, type Job, type JobKind, type ServiceContext } from '@chessdrills/runtime';
import { and, eq, inArray, isNotNull, isNull } from 'drizzle-orm';
import type { Batch, ImportNote } from '../domain/batch';
import { formatCount, QUOTA } from '../domain/limits';
import { storable } from '../domain/text';
import { indexJobsFor } from '../indexing/job';
import { failedAt, lockPlayer, usageOf } from '../records/libraries';
import { notesOf } from '../records/notes';
import { givingWay } from '../records/paced';
import { storeBatch } from '../records/store-batch';
import { deleteReplaced, IMPORT_JOBS } from '../records/uploads';
import { libraries, type Library } from '../schema';
import { readUpload } from './read-upload';

const CAUSES_KEPT = 20;

const isUnfinished = inArray(libraries.state, ['waiting', 'importing']);
const stillWanted = (id: string) => and(eq(libraries.id, id), isUnfinished);

async function store(tx: Db, { id, ownerId }: Library, batch: Batch, importedBytes: number) {
  if (ownerId) await lockPlayer(tx, ownerId);
  const [library] = await tx.select().from(libraries).where(stillWanted(id)).for('update');
  if (!library) throw new PgnFileError('The import was cancelled');
  await storeBatch(tx, library, batch, { importedBytes, sample: batch.sample ?? library.sample });
  if (ownerId && (await usageOf(tx, ownerId, library.replaces)).games > QUOTA.games) {
    throw new PgnFileError(`This file would take your libraries past the limit of ${formatCount(QUOTA.games)} games`);
  }
  return { done: importedBytes, total: library.fileBytes };
}

/** The library's own counts say where an interrupted import goes on, so it needs no other checkpoint. */
export function importJob({ db, clock, logger, jobs }: ServiceContext, whose: keyof typeof IMPORT_JOBS): JobKind {
  async function markFailed(tx: Db, id: string, cause: string, skipped: ImportNote[] = []): Promise<void> {
    await tx
      .update(libraries)
      .set(failedAt(clock(), `${storable(cause, 500)}.`, skipped))
      .where(stillWanted(id));
  }

  async function finish(tx: Db, id: string): Promise<void> {
    const [library] = await tx.select().from(libraries).where(stillWanted(id)).for('update');
    if (!library) return;
    if (library.games === 0) {
      const skipped = await notesOf(tx, id, 'skipped', 0, CAUSES_KEPT);
      return markFailed(tx, id, 'No game in the file could be accepted', skipped);
    }
    await tx.update(libraries).set({ state: 'ready', replaces: null }).where(eq(libraries.id, id));
    await deleteReplaced(tx, library);
    // An earlier version may have begun the import.
    await jobs().add(tx, ...indexJobsFor(library));
  }

  function causeOf({ key }: Job, err: unknown): string {
    if (err instanceof PgnFileError) return err.message;
    if (err instanceof TooManyAttempts) return 'The import was interrupted too many times';
    logger.error({ err, libraryId: key }, 'An import failed');
    return 'The import failed through a fault on our side';
  }

  return {
    name: IMPORT_JOBS[whose],
    unfinished: () =>
      db
        .select({ key: libraries.id, ownerId: libraries.ownerId })
        .from(libraries)
        .where(and(isUnfinished, (whose === 'site' ? isNull : isNotNull)(libraries.ownerId)))
        .orderBy(libraries.createdAt),

    async run(job) {
      const [library] = await db.update(libraries).set({ state: 'importing' }).where(stillWanted(job.key)).returning();
      if (!library) return;
      for await (const { batch, readBytes } of readUpload(db, library, job.signal)) {
        await givingWay(() => job.commit((tx) => store(tx, library, batch, readBytes)));
      }
      await job.commit((tx) => finish(tx, library.id));
    },

    fail: (job, err) => job.commit((tx) => markFailed(tx, job.key, causeOf(job, err))),
  };
}
