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

/** The thread is quiet once it has done next to nothing for this long. */
const QUIET = { millis: 1, utilization: 0.3 };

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
  for (let isBusy = true; isBusy && performance.now() < end;) {
    const before = performance.eventLoopUtilization();
    await setTimeout(QUIET.millis);
    isBusy = performance.eventLoopUtilization(before).utilization > QUIET.utilization;
  }
  return result;
}
