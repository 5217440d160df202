import { performance } from 'node:perf_hooks';
import { setImmediate, setTimeout } from 'node:timers/promises';

const LONGEST_REST_MILLIS = 250;

/** One step of a long job, then as long a rest. The embedded database blocks the thread that also serves players. */
export async function paced<T>(step: () => PromiseLike<T>): Promise<T> {
  const start = performance.now();
  const result = await step();
  await setTimeout(Math.min(performance.now() - start, LONGEST_REST_MILLIS));
  return result;
}

/** A request may wait a millisecond or two for another thread, so it takes several quiet looks to show that it is done. */
const QUIET = { millis: 1, utilization: 0.3, looksAfterWork: 3 };

/**
 * The same for a job that someone waits for: it rests only while the thread has other work. A request passes through
 * the event loop several times, so a single turn between steps would make it wait for a step each time.
 */
export async function givingWay<T>(step: () => PromiseLike<T>): Promise<T> {
  const start = performance.now();
  const result = await step();
  const end = performance.now() + Math.min(performance.now() - start, LONGEST_REST_MILLIS);
  // Timers come before sockets in a turn, so the first look must follow one at the sockets.
  await setImmediate();
  for (let looks = 1; looks > 0 && performance.now() < end;) {
    const before = performance.eventLoopUtilization();
    await setTimeout(QUIET.millis);
    const isBusy = performance.eventLoopUtilization(before).utilization > QUIET.utilization;
    looks = isBusy ? QUIET.looksAfterWork : looks - 1;
  }
  return result;
}
