import { present } from '@chessdrills/contracts/present';
import { invalid, Refusal, type Db, type ServiceContext } from '@chessdrills/runtime';
import { and, desc, eq, inArray, not, sql } from 'drizzle-orm';
import { PART_BYTES, QUOTA } from '../domain/limits';
import { libraries, uploadParts, type Library } from '../schema';
import {
  DELETED,
  EMPTY_LIBRARY,
  isLive,
  lockPlayer,
  noSuchLibrary,
  ownedBy,
  quotaReached,
  usageOf,
  type LiveLibrary,
} from './libraries';

/** Each kind has a worker of its own, so that a long import of the site's holds up no player. */
export const IMPORT_JOBS = { site: 'site import', player: 'player import' };

const IDLE_UPLOAD_MILLIS = 60 * 60_000;
/** Failures are outside the quota, so a player's older ones make way. */
const FAILURES_KEPT = 10;

async function makeRoom(tx: Db, ownerId: string, replaces: string | null): Promise<void> {
  await lockPlayer(tx, ownerId);
  const usage = await usageOf(tx, ownerId, replaces);
  for (const what of ['libraries', 'games'] as const) {
    if (usage[what] >= QUOTA[what]) throw quotaReached(what);
  }
  const older = tx
    .select({ id: libraries.id })
    .from(libraries)
    .where(and(eq(libraries.ownerId, ownerId), eq(libraries.state, 'failed')))
    .orderBy(desc(libraries.createdAt))
    .offset(FAILURES_KEPT);
  await tx.update(libraries).set(DELETED).where(inArray(libraries.id, older));
}

export function beginUpload(
  db: Db,
  upload: Pick<Library, 'id' | 'ownerId' | 'name' | 'fileBytes' | 'encoding' | 'replaces'>,
  now: number,
) {
  return db.transaction(async (tx) => {
    const [begun] = await tx.select().from(libraries).where(eq(libraries.id, upload.id));
    if (isLive(begun)) return begun;
    if (begun) throw noSuchLibrary();
    if (upload.ownerId) await makeRoom(tx, upload.ownerId, upload.replaces);
    const times = { createdAt: new Date(now), expiresAt: new Date(now + IDLE_UPLOAD_MILLIS) };
    const [library] = await tx
      .insert(libraries)
      .values({ ...EMPTY_LIBRARY, ...upload, ...times, state: 'uploading', swept: false })
      .returning();
    return present(library) as LiveLibrary;
  });
}

/** Deletes the library that a finished import has read again, unless that has been put in play meanwhile. */
export async function deleteReplaced(tx: Db, { ownerId, replaces }: Library): Promise<void> {
  if (!replaces) return;
  const isIdle = and(not(libraries.published), not(libraries.ranked));
  await tx
    .update(libraries)
    .set(DELETED)
    .where(and(eq(libraries.id, replaces), ownedBy(ownerId), isIdle));
}

/** The last part puts the library in the queue. */
export function addPart(
  { db, clock, jobs }: ServiceContext,
  libraryId: string,
  number: number,
  data: Uint8Array,
): Promise<void> {
  return db.transaction(async (tx) => {
    const [library] = await tx.select().from(libraries).where(eq(libraries.id, libraryId)).for('update');
    if (!isLive(library)) throw noSuchLibrary();
    const start = number * PART_BYTES;
    if (start < library.uploadedBytes) return;
    if (library.state !== 'uploading') {
      throw new Refusal('FAILED_PRECONDITION', 'UPLOAD_OVER', library.failure?.cause ?? 'The file is complete.');
    }
    const size = Math.min(PART_BYTES, library.fileBytes - library.uploadedBytes);
    if (start !== library.uploadedBytes || data.length !== size) {
      throw invalid('WRONG_PART', `Send part ${library.uploadedBytes / PART_BYTES} next, with ${size} bytes.`);
    }
    const base64 = Buffer.from(data).toString('base64');
    await tx.insert(uploadParts).values({ libraryId, number, data: sql`decode(${base64}, 'base64')` });
    const uploadedBytes = start + size;
    const isWhole = uploadedBytes === library.fileBytes;
    await tx
      .update(libraries)
      .set(
        isWhole
          ? { uploadedBytes, expiresAt: null, state: 'waiting' }
          : { uploadedBytes, expiresAt: new Date(clock() + IDLE_UPLOAD_MILLIS) },
      )
      .where(eq(libraries.id, libraryId));
    const { ownerId } = library;
    if (isWhole) await jobs().add(tx, { kind: IMPORT_JOBS[ownerId ? 'player' : 'site'], key: libraryId, ownerId });
  });
}
