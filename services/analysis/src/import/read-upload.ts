import { PgnFileError } from '@chessdrills/chess/pgn';
import { packagePath, type Db } from '@chessdrills/runtime';
import { and, eq, sql } from 'drizzle-orm';
import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { recordsIn } from '../domain/batch';
import { limitsFor } from '../domain/limits';
import { uploadParts, type Library } from '../schema';
import type { WorkerInput, WorkerMessage } from './worker';

export const OPENINGS_FILE = packagePath('data', 'openings.tsv');
const WORKER_FILE = packagePath('dist', 'cli', 'import-worker.js');
/** Left to itself, V8 lets a busy thread's heap grow far past what it needs. A batch dies young in this much. */
const HEAP = { maxYoungGenerationSizeMb: 48, maxOldGenerationSizeMb: 256 };

async function partOf(db: Db, libraryId: string, number: number): Promise<Uint8Array> {
  const [part] = await db
    .select({ base64: sql<string>`encode(${uploadParts.data}, 'base64')` })
    .from(uploadParts)
    .where(and(eq(uploadParts.libraryId, libraryId), eq(uploadParts.number, number)));
  // As after a restore from a backup.
  if (!part) throw new PgnFileError('The file is no longer on the server: upload it again');
  return Buffer.from(part.base64, 'base64');
}

/** The batches of an uploaded file that are not yet stored, read in a thread of their own. */
export async function* readUpload(db: Db, library: Library, signal: AbortSignal) {
  const workerData: WorkerInput = {
    libraryId: library.id,
    fileBytes: library.fileBytes,
    limits: limitsFor(library.ownerId),
    openingsFile: OPENINGS_FILE,
    after: recordsIn(library),
    encoding: library.encoding ?? undefined,
    sample: library.sample ?? undefined,
  };
  // An error may come after the loop below has stopped listening.
  const worker = new Worker(WORKER_FILE, { workerData, resourceLimits: HEAP, execArgv: [] }).on('error', () => null);
  try {
    for await (const [message] of on(worker, 'message', { signal }) as AsyncIterable<[WorkerMessage]>) {
      if (message.type === 'end') return;
      if (message.type === 'refused') throw new PgnFileError(message.cause);
      // The reply comes first, so that the next batch is read while this one is stored.
      worker.postMessage(message.type === 'part' ? await partOf(db, library.id, message.number) : null);
      if (message.type === 'batch') yield message;
    }
  } finally {
    await worker.terminate();
  }
}
