import { invalid, packagePath } from '@chessdrills/runtime';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { FileOutcome, FileTask } from './file-worker';

const WORKER_FILE = packagePath('dist', 'cli', 'games-file-worker.js');
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 256 };

const isOutOfMemory = (error: unknown) =>
  error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';

/** Reads a file in a thread of its own, and throws what that refuses. */
export async function readFile(task: FileTask, signal: AbortSignal): Promise<FileOutcome> {
  // An error may come after the wait below has ended.
  const worker = new Worker(WORKER_FILE, { workerData: task, resourceLimits: HEAP, execArgv: [] }).on(
    'error',
    () => null,
  );
  try {
    const [outcome] = (await once(worker, 'message', { signal })) as [FileOutcome];
    if ('refusal' in outcome) throw invalid(outcome.refusal.reason, outcome.refusal.message);
    return outcome;
  } catch (error) {
    throw isOutOfMemory(error) ? invalid('FILE_TOO_LARGE', 'The file holds too many moves. Split it in two.') : error;
  } finally {
    void worker.terminate();
  }
}
