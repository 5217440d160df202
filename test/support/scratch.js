import { existsSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';

const MEMORY = '/dev/shm';
const LEAST_FREE_BYTES = 4 * 2 ** 30;

function hasRoom(path) {
  const { bavail, bsize } = statfsSync(path);
  return bavail * bsize >= LEAST_FREE_BYTES;
}

/** Where the tests' databases go. On a disk, waiting for fsync takes a sixth of a site test's time. */
export const SCRATCH = existsSync(MEMORY) && hasRoom(MEMORY) ? MEMORY : tmpdir();
