import { waitForLock } from 'fs-native-extensions';
import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A folder that is slow to make, kept until its version changes. Tests work on copies of it. */
export async function madeOnce(name, version, make) {
  const cache = fileURLToPath(new URL(`../../../.cache/test-folders/${name}`, import.meta.url));
  const folder = join(cache, version);
  mkdirSync(dirname(cache), { recursive: true });
  // Other workers wait for the one that makes it.
  const lock = openSync(`${cache}.lock`, 'a+');
  try {
    await waitForLock(lock);
    if (existsSync(folder)) return folder;
    rmSync(cache, { recursive: true, force: true });
    mkdirSync(cache);
    await make(`${folder}.new`);
    renameSync(`${folder}.new`, folder);
    return folder;
  } finally {
    closeSync(lock);
  }
}
