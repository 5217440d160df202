import { packagePath, type Logger } from '@chessdrills/runtime';
import inspector from 'node:inspector';
import { Worker } from 'node:worker_threads';
import type { Limits, Watch } from './worker';

const HOOK = 'chessdrillsStuck';
/** A thread that spins is ended within the time that a stop may take. One that is kept waiting gets far longer. */
const LIMITS: Limits = { tickMillis: 1_000, cpuMillis: 20_000, ticks: 300 };

/**
 * Ends the process, saying where it was, if its thread is stuck. The embedded database runs on that thread, where no
 * timer or signal handler could interrupt it.
 */
export function startWatchdog(logger: Logger, limits = LIMITS): void {
  // A breakpoint is no fault.
  if (inspector.url()) return;
  Object.assign(globalThis, {
    [HOOK]() {
      Error.stackTraceLimit = 50;
      logger.fatal({ err: new Error('The event loop has stopped turning') }, 'The process is stuck, and ends');
      process.exit(1);
    },
  });
  const silence = new Int32Array(new SharedArrayBuffer(4));
  setInterval(() => Atomics.store(silence, 0, 0), limits.tickMillis).unref();
  const workerData: Watch = { limits, silence, hook: HOOK };
  new Worker(packagePath('dist', 'cli', 'watchdog-worker.js'), { workerData, execArgv: [] })
    .on('error', (err) => logger.warn({ err }, 'The watchdog has stopped'))
    .unref();
}
