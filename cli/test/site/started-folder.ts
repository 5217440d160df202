import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BIN } from '../run';
import { serve } from './process';

/** A data folder after its first start, made once for each build, as importing the games takes a while. */
export async function startedFolder() {
  const cache = fileURLToPath(new URL('../../../.cache/test-sites', import.meta.url));
  const build = readFileSync(join(dirname(BIN), '.fingerprint'), 'utf8');
  const folder = `${cache}/${build}`;
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  for (const old of readdirSync(cache))
    if (!old.startsWith(build)) rmSync(`${cache}/${old}`, { recursive: true, force: true });
  const aside = `${folder}.${process.pid}`;
  await (await serve({ DATA_DIR: aside })).end();
  if (existsSync(folder)) rmSync(aside, { recursive: true });
  else renameSync(aside, folder);
  return folder;
}
