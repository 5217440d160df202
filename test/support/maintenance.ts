import { backUp, readConfig, restore, SERVICES, Storage } from './product';

/** What `chessdrills backup` and `restore` do, in this process. A process of their own takes seconds to start. */
export async function maintain(settings, work) {
  const storage = await Storage.open(readConfig(settings), 'chessdrills maintenance');
  const unseen = () => undefined;
  try {
    return await work({
      backUp: (file) => backUp(storage, SERVICES, file, unseen),
      restore: (file) => restore(storage, SERVICES, file, unseen),
    });
  } finally {
    await storage.close();
  }
}

export const backUpTo = (file, settings) => maintain(settings, ({ backUp }) => backUp(file));
export const restoreFrom = (file, settings) => maintain(settings, ({ restore }) => restore(file));
