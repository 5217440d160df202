// The entry point of the thread that reads one file. It waits for a reply to each message, so it never runs ahead.
import { PgnFileError, unpack } from '@chessdrills/chess/pgn';
import { present } from '@chessdrills/contracts/present';
import { once } from 'node:events';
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

const port = present(parentPort ?? undefined);
const input = workerData as WorkerInput;
let readBytes = 0;

async function send(message: WorkerMessage): Promise<Uint8Array> {
  port.postMessage(message);
  return ((await once(port, 'message')) as [Uint8Array])[0];
}

async function* file(): AsyncGenerator<Uint8Array> {
  for (let number = 0; number * PART_BYTES < input.fileBytes; number++) {
    const part = await send({ type: 'part', number });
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
  for await (const batch of readBatches(file(), input)) await send({ type: 'batch', batch, readBytes });
  await send({ type: 'end' });
} catch (error) {
  if (!(error instanceof PgnFileError)) throw error;
  await send({ type: 'refused', cause: error.message });
}
