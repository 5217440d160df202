import { chunksOf } from '@chessdrills/chess/pgn';
import { DrillError } from '@chessdrills/drills';
import type { Answers, Requests, WorkerMessage } from './file.worker';

/** The one file carries the worker's code. It is a classic worker, as a module worker does not start from `file://`. */
const inlined = document.getElementById('file-worker')?.textContent;
const WORKER_URL = inlined ? URL.createObjectURL(new Blob([inlined])) : 'file-worker.js';

interface Reading {
  file?: Blob;
  onRead?: (fraction: number) => void;
  /** The task then rejects. */
  cancel?: AbortSignal;
}

/** Does one task off the main thread, and hands the worker the file a chunk at a time. */
export function askWorker<Task extends keyof Requests>(
  task: Task,
  request: Requests[Task],
  { file = new Blob(), onRead, cancel }: Reading = {},
): Promise<Answers[Task]> {
  const worker = new Worker(WORKER_URL);
  let chunks = chunksOf(file, onRead);
  return new Promise<Answers[Task]>((resolve, reject) => {
    const refuse = (reason: string, message: string) => reject(new DrillError('invalid', reason, message));
    const sendChunk = () =>
      chunks.next().then(
        (next) => worker.postMessage(next.done ? null : next.value),
        () => refuse('UNREADABLE_FILE', 'The file cannot be read. Is it a folder, or has it moved?'),
      );
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage<Task>>) => {
      if ('wantsChunk' in data && data.wantsChunk === 'first') chunks = chunksOf(file, onRead);
      if ('wantsChunk' in data) void sendChunk();
      else if ('answer' in data) resolve(data.answer);
      else refuse(data.reason, data.message);
    };
    worker.onerror = ({ message }) => reject(new Error(message));
    cancel?.addEventListener('abort', () => reject(new DOMException('The task was cancelled', 'AbortError')));
    worker.postMessage({ task, request });
  }).finally(() => worker.terminate());
}
