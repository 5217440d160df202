import { once } from 'node:events';

/**
 * Runs work with a signal that aborts after a time, or with a parent.
 * `AbortSignal.any` would leak on Node 20, where a long-lived parent keeps every child.
 */
export async function withTimeout<T>(
  millis: number,
  parent: AbortSignal | undefined | (AbortSignal | undefined)[],
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, millis);
  const parents = Array.isArray(parent) ? parent : [parent];
  for (const signal of parents) {
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
  }
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    for (const signal of parents) signal?.removeEventListener('abort', abort);
  }
}

/** Stops waiting for work that takes no signal. */
export function within<T>(millis: number, work: Promise<T>): Promise<T> {
  return withTimeout(millis, undefined, (signal) =>
    Promise.race([work, once(signal, 'abort').then(() => Promise.reject(new Error(`No answer in ${millis} ms`)))]),
  );
}
