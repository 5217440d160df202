import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from './local-server.js';

const POM = fileURLToPath(new URL('pom.xml', import.meta.url));

/** The folder of the broker's jars. Maven fills it once for each version of pom.xml. */
export async function kafkaJars() {
  const hash = createHash('sha256').update(readFileSync(POM)).digest('hex').slice(0, 12);
  const folder = fileURLToPath(new URL(`../../../.cache/kafka/${hash}`, import.meta.url));
  if (existsSync(folder)) return folder;

  mkdirSync(dirname(folder), { recursive: true });
  // Renamed when whole, so that an interrupted download is never taken for the cache.
  const partial = mkdtempSync(`${folder}-`);
  try {
    const goal = ['dependency:copy-dependencies', '-DincludeScope=runtime', `-DoutputDirectory=${partial}`];
    await run('mvn', ['--batch-mode', '--quiet', '--file', POM, ...goal]);
    if (!existsSync(folder)) renameSync(partial, folder);
    return folder;
  } catch (cause) {
    throw new Error(`Maven could not fetch the broker's jars: ${cause.stdout || cause.message}`, { cause });
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}
