import { tryLock } from 'fs-native-extensions';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Takes the data folder for this process and returns its release. Two PGlites on one folder lose data silently.
 * The lock is the operating system's, so it ends with the process, however that ends.
 */
export function lockFolder(folder: string): () => void {
  let file: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    file = openSync(join(folder, 'lock'), 'a+');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOSPC') throw new Error(`The disk that holds ${folder} is full.`);
    throw new Error(`Cannot write to the data folder ${folder} (${code}).`);
  }
  if (!tryLock(file)) {
    closeSync(file);
    throw new Error(`The data folder ${folder} is in use by another Chess Drills server. Stop it, or pass --data.`);
  }
  return () => closeSync(file);
}
