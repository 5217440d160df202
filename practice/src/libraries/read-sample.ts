import { DrillError } from '@chessdrills/drills';
import type { Sample } from '@chessdrills/web/practice/database';
import type { SamplerMessage } from './sampler.worker';

/** The one file carries the worker's code. It is a classic worker, as a module worker does not start from `file://`. */
const inlined = document.getElementById('sampler')?.textContent;
const SAMPLER_URL = inlined ? URL.createObjectURL(new Blob([inlined])) : 'sampler.js';

/** Reads a whole file off the main thread. Resolves to nothing if it is cancelled. */
export function readSample(file: Blob, onProgress: (percent: number) => void, cancel: AbortSignal) {
  const worker = new Worker(SAMPLER_URL);
  return new Promise<Sample | undefined>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<SamplerMessage>) => {
      if ('percent' in data) onProgress(data.percent);
      else if ('sample' in data) resolve(data.sample);
      else reject(new DrillError('invalid', 'INVALID_FILE', data.fault));
    };
    worker.onerror = ({ message }) => reject(new Error(message));
    cancel.onabort = () => resolve(undefined);
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}
