import type { Sample, StoredLibrary } from '@chessdrills/ui/practice-data/database';
import { askWorker } from '../tasks/ask-worker';

/** Parses a whole file off the main thread. Resolves to nothing if it is cancelled. */
export async function readSample(
  { file, encoding }: Pick<StoredLibrary, 'file' | 'encoding'>,
  onProgress: (percent: number) => void,
  cancel: AbortSignal,
): Promise<Sample | undefined> {
  let percent = 0;
  const onRead = (fraction: number) => {
    if (fraction * 100 >= percent + 1) onProgress((percent = Math.floor(fraction * 100)));
  };
  try {
    return await askWorker('sample', { size: file.size, encoding }, { file, onRead, cancel });
  } catch (error) {
    if (cancel.aborted) return undefined;
    throw error;
  }
}

/** Brings a sample up to date with the finders, off the main thread. */
export const reindexSample = (outdated: Sample) => askWorker('reindex', outdated);
