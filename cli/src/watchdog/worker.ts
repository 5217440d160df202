import { writeSync } from 'node:fs';
import { Session } from 'node:inspector';
import { workerData } from 'node:worker_threads';

/** How long the main thread may be silent. Unlike a clock, neither measure runs on while the machine sleeps. */
export interface Limits {
  tickMillis: number;
  ticks: number;
  cpuMillis: number;
}

export interface Watch {
  limits: Limits;
  /** Ticks since the main thread last set it to zero. */
  silence: Int32Array;
  /** The global function that ends the process from the main thread. */
  hook: string;
}

const { limits, silence, hook } = workerData as Watch;
const GRACE_MILLIS = 5_000;

function cpuMillis(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Only the inspector can run code on a thread that is busy. */
function interrupt(): void {
  const session = new Session();
  session.connectToMainThread();
  session.post('Runtime.evaluate', { expression: `${hook}()` });
  session.disconnect();
}

/** For a thread that even the inspector cannot reach, as when a disk never answers. The logger is on that thread. */
function kill(): void {
  const line = { level: 'fatal', time: new Date(), msg: 'The process is stuck in a system call, and ends' };
  try {
    writeSync(2, `${JSON.stringify(line)}\n`);
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}

let cpuWhenHeard = cpuMillis();
const watching = setInterval(() => {
  const ticks = Atomics.add(silence, 0, 1);
  if (ticks === 0) cpuWhenHeard = cpuMillis();
  if (ticks < limits.ticks && cpuMillis() - cpuWhenHeard < limits.cpuMillis) return;
  clearInterval(watching);
  setTimeout(kill, GRACE_MILLIS);
  interrupt();
}, limits.tickMillis);
