// The entry point of the thread that reads one file. Each message gets a reply, so it never runs far ahead.
import { PgnFileError, unpack } from '@chessdrills/chess/pgn';
import { present } from '@chessdrills/contracts/present';
import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import type { Batch } from '../domain/batch';
import { PART_BYTES } from '../domain/limits';
import { readBatches, type ReadSettings } from './read-batches';

export interface WorkerInput extends ReadSettings {
  fileBytes: number;
}

export type WorkerMessage =
  | { type: 'part'; number: number }
  | { type: 'batch'; batch: Batch; readBytes: number }
  | { type: 'refused'; cause: string }
  | { type: 'end' };

/** A part is handed on in pieces, so that a small file's progress moves too. */
const PROGRESS_BYTES = 16 * 1024;
/** So that reading goes on while the database serves players or makes a checkpoint. */
const BATCHES_AHEAD = 4;

const port = present(parentPort ?? undefined);
const input = workerData as WorkerInput;
const replies = on(port, 'message') as AsyncIterator<[Uint8Array], undefined>;
let unanswered = 0;
let readBytes = 0;

/** Waits until no more than `ahead` messages lack their reply. With none ahead, it returns this one's. */
async function send(message: WorkerMessage, ahead = 0): Promise<Uint8Array | undefined> {
  port.postMessage(message);
  let reply;
  for (unanswered++; unanswered > ahead; unanswered--) reply = (await replies.next()).value?.[0];
  return reply;
}

async function* file(): AsyncGenerator<Uint8Array> {
  for (let number = 0; number * PART_BYTES < input.fileBytes; number++) {
    const part = present(await send({ type: 'part', number }));
    for (let start = 0; start < part.length; start += PROGRESS_BYTES) {
      readBytes = number * PART_BYTES + start;
      yield part.subarray(start, start + PROGRESS_BYTES);
    }
  }
}

/** Unpacking takes little of an import's time, so an archive that is cut short or too large is refused first. */
async function checkArchive(): Promise<void> {
  const parts = unpack(file(), input.limits);
  while (!(await parts.next()).done);
}

try {
  if (input.after === 0) await checkArchive();
  for await (const batch of readBatches(file(), input)) await send({ type: 'batch', batch, readBytes }, BATCHES_AHEAD);
  await send({ type: 'end' });
} catch (error) {
  if (!(error instanceof PgnFileError)) throw error;
  await send({ type: 'refused', cause: error.message });
}
