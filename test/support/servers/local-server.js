import { execFile, spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { untilAnswering } from './probes.js';
import { SCRATCH } from '../scratch.js';

export const run = promisify(execFile);

/**
 * Runs a server in a temporary folder, and resolves when it answers.
 * `prepare` fills the folder and returns `{ command, args, user, stopSignal }`; `probe` rejects until the server answers.
 */
export async function startLocalServer(name, prepare, probe) {
  const folder = mkdtempSync(join(SCRATCH, `chessdrills-${name.toLowerCase()}-`));
  const logFile = join(folder, 'server.log');
  let program, child, ended;
  const isRunning = () => child?.pid !== undefined && child.exitCode === null && child.signalCode === null;

  async function launch() {
    const { command, args, user } = program;
    const log = openSync(logFile, 'w');
    child = spawn(command, args, { ...user, cwd: folder, stdio: ['ignore', log, log] });
    closeSync(log);
    ended = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
    await untilAnswering(probe, isRunning).catch((cause) => {
      const tail = readFileSync(logFile, 'utf8').slice(-2_000);
      throw new Error(`${name} did not start (${cause.message}). Its log ends:\n${tail}`, { cause });
    });
  }

  async function kill() {
    if (isRunning()) await killFamily(child.pid);
    await ended;
  }

  async function stop() {
    if (isRunning()) child.kill(program.stopSignal);
    await ended;
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    program = await prepare(folder);
    await launch();
    return { kill, restart: () => kill().then(launch), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** PostgreSQL's children each lead their own process group, so they are found and killed one by one. */
async function killFamily(parent) {
  // Frozen, it cannot fork a child that the list would miss.
  signal(parent, 'SIGSTOP');
  const family = (await liveProcesses()).filter(({ pid, ppid }) => pid === parent || ppid === parent);
  for (const { pid } of family) signal(pid, 'SIGKILL');
  const pids = new Set(family.map(({ pid }) => pid));
  while ((await liveProcesses()).some(({ pid }) => pids.has(pid))) await setTimeout(20);
}

async function liveProcesses() {
  const { stdout } = await run('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'stat=']);
  const rows = [...stdout.matchAll(/(\d+) +(\d+) +(\S)/g)];
  return rows.filter(([, , , state]) => state !== 'Z').map(([, pid, ppid]) => ({ pid: +pid, ppid: +ppid }));
}

function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}
