import { buildSync } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs the code in a process of its own, under a watchdog with short limits. */
async function watched(code, limits) {
  const contents = `
    import { spawnSync } from 'node:child_process';
    import { startWatchdog } from './cli/src/watchdog/watchdog';
    import { createLogger } from './packages/runtime/src/logger';
    startWatchdog(createLogger('warn'), ${JSON.stringify({ tickMillis: 20, ticks: 1e6, cpuMillis: 1e6, ...limits })});
    ${code}`;
  const options = { bundle: true, packages: 'external', platform: 'node', format: 'esm', write: false };
  const [bundle] = buildSync({ stdin: { contents, resolveDir: ROOT }, ...options }).outputFiles;
  const child = spawn(process.execPath, ['--input-type=module'], { cwd: ROOT });
  child.stdin.end(bundle.text);
  const [log, [status, signal]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return { log, end: status ?? signal };
}

test.concurrent('a process that spins ends, and logs where it was', async () => {
  const { log, end } = await watched('function spin() { for (;;); } spin()', { cpuMillis: 200 });
  expect(end).toBe(1);
  expect(log).toMatch(/"level":"fatal".*at spin .*The process is stuck/);
});

test.concurrent('a process that is busy but takes turns is left alone', async () => {
  const busy = 'while (process.cpuUsage(start).user < 1_500_000) await new Promise(setImmediate)';
  expect(await watched(`const start = process.cpuUsage(); ${busy}`, { cpuMillis: 1_000 })).toEqual({ log: '', end: 0 });
});

test.concurrent('a process that is stuck in a system call is killed', async () => {
  // This child ends when its output has no reader.
  const waiting = `spawnSync(process.execPath, ['-e', 'setInterval(() => process.stdout.write("."), 100)'])`;
  const { log, end } = await watched(waiting, { ticks: 5 });
  expect(end).toBe('SIGKILL');
  expect(log).toContain('stuck in a system call');
});
