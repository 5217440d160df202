import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { backupText, readConfig, restore, saveBackup, SERVICES, Storage } from './product';

/** What `chessdrills backup` and `restore` do, in this process. A process of their own takes seconds to start. */
export async function maintain(settings, work) {
  const storage = await Storage.open(readConfig(settings), 'chessdrills maintenance');
  const unseen = () => undefined;
  try {
    return await work({
      backUp: (file) => saveBackup(file, () => backupText(storage, SERVICES)),
      restore: (file) => restore(storage, SERVICES, file, unseen),
    });
  } finally {
    await storage.close();
  }
}

export const backUpTo = (file, settings) => maintain(settings, ({ backUp }) => backUp(file));
export const restoreFrom = (file, settings) => maintain(settings, ({ restore }) => restore(file));

/** A backup's lines, with its header and its end. */
export const entriesOf = (file) =>
  gunzipSync(readFileSync(file))
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
