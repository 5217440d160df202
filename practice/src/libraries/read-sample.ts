import { chunksOf } from '@chessdrills/chess/pgn';
import { DrillError } from '@chessdrills/drills';
import type { Sample, StoredLibrary } from '@chessdrills/ui/practice-data/database';
import type { SamplerMessage, SamplerRequest } from './sampler.worker';

/** The one file carries the worker's code. It is a classic worker, as a module worker does not start from `file://`. */
const inlined = document.getElementById('sampler')?.textContent;
const SAMPLER_URL = inlined ? URL.createObjectURL(new Blob([inlined])) : 'sampler.js';

/** Parses a whole file off the main thread. Resolves to nothing if it is cancelled. */
export function readSample(
  { file, encoding }: Pick<StoredLibrary, 'file' | 'encoding'>,
  onProgress: (percent: number) => void,
  cancel: AbortSignal,
) {
  const worker = new Worker(SAMPLER_URL);
  let percent = 0;
  const chunks = chunksOf(file, (fraction) => {
    if (fraction * 100 >= percent + 1) onProgress((percent = Math.floor(fraction * 100)));
  });
  return new Promise<Sample | undefined>((resolve, reject) => {
    const refuse = (fault: string) => reject(new DrillError('invalid', 'INVALID_FILE', fault));
    const sendChunk = () =>
      chunks.next().then(
        (next) => worker.postMessage(next.done ? null : next.value),
        () => refuse('The file cannot be read. Is it a folder, or has it moved?'),
      );
    worker.onmessage = ({ data }: MessageEvent<SamplerMessage>) => {
      if ('wantsChunk' in data) void sendChunk();
      else if ('sample' in data) resolve(data.sample);
      else refuse(data.fault);
    };
    worker.onerror = ({ message }) => reject(new Error(message));
    cancel.onabort = () => resolve(undefined);
    worker.postMessage({ size: file.size, encoding } satisfies SamplerRequest);
  }).finally(() => worker.terminate());
}

/** Brings a sample up to date with the finders, off the main thread. */
export function reindexSample(outdated: Sample): Promise<Sample> {
  const worker = new Worker(SAMPLER_URL);
  return new Promise<Sample>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<SamplerMessage>) =>
      'sample' in data ? resolve(data.sample) : reject(new Error('The sampled games cannot be read again'));
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage({ outdated } satisfies SamplerRequest);
  }).finally(() => worker.terminate());
}
