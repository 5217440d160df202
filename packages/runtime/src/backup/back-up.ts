import { once } from 'node:events';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { PassThrough, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import { diskSpace, formatBytes } from '../disk-space';
import { syncFolder } from '../fsync';
import type { Service } from '../service';
import type { Storage } from '../storage';
import { writeContents } from './contents';
import type { Counts } from './format';
import { readBackup } from './read-backup';

/** A backup leaves this much of its disk free, which is well above where the embedded database stops writing. */
export const SPARE_BYTES = 256 * 2 ** 20;
const LONGEST_REST_MILLIS = 250;

/** A backup's text, made as it is read. Beside a running site, it rests for as long as each page took. */
export function backupText(storage: Storage, services: Service[], { resting = false } = {}): Readable {
  const text = new PassThrough({ highWaterMark: 2 ** 20 });
  const closed = new AbortController();
  const { signal } = closed;
  text.on('close', () => closed.abort());
  let resumed = performance.now();
  writeContents(storage, services, async (lines) => {
    signal.throwIfAborted();
    const worked = performance.now() - resumed;
    if (!text.write(lines)) await once(text, 'drain', { signal });
    if (resting) await setTimeout(Math.min(worked, LONGEST_REST_MILLIS));
    resumed = performance.now();
  }).then(
    () => text.end(),
    (error: Error) => text.destroy(error),
  );
  return text;
}

export interface Saving {
  signal?: AbortSignal;
  onProgress?: (stage: string) => void;
}

/** Saves a backup to a new file, which gets its name only once it has been read back whole. */
export async function saveBackup(
  file: string,
  source: () => AsyncIterable<Uint8Array>,
  { signal, onProgress }: Saving = {},
): Promise<Counts> {
  const folder = dirname(resolve(file));
  if (existsSync(file)) throw new Error(`${file} exists. A backup never overwrites a file.`);
  if (!existsSync(folder)) throw new Error(`The folder ${folder} does not exist.`);

  async function* whileThereIsRoom(chunks: AsyncIterable<Buffer>) {
    let written = 0;
    for await (const chunk of chunks) {
      if ((await diskSpace(folder)).free < SPARE_BYTES) {
        throw new Error(`${folder} has no room for a backup, which must leave ${formatBytes(SPARE_BYTES)} free.`);
      }
      yield chunk;
      onProgress?.(formatBytes((written += chunk.length)));
    }
  }

  const partial = `${file}.partial`;
  // A file that is there already would keep its own mode.
  await rm(partial, { force: true });
  // It holds password hashes, so only its owner may read it.
  const output = createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true });
  await once(output, 'open');
  try {
    await pipeline(source(), createGzip(), whileThereIsRoom, output, { signal });
    onProgress?.('reading it back');
    const { counts } = await readBackup(partial, () => signal?.throwIfAborted());
    await rename(partial, file);
    // Older backups may be deleted next, so the new name must outlast a power cut.
    syncFolder(folder);
    return counts;
  } finally {
    await rm(partial, { force: true });
  }
}
