import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A folder that is slow to make, kept until its version changes. Tests work on copies of it. */
export async function madeOnce(name, version, make) {
  const cache = fileURLToPath(new URL(`../../../.cache/test-folders/${name}`, import.meta.url));
  const folder = join(cache, version);
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  for (const old of readdirSync(cache))
    if (!old.startsWith(version)) rmSync(join(cache, old), { recursive: true, force: true });
  // Another worker may be making it too.
  const aside = `${folder}.${process.pid}`;
  await make(aside);
  if (existsSync(folder)) rmSync(aside, { recursive: true });
  else renameSync(aside, folder);
  return folder;
}
