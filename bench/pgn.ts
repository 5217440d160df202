import { unzipSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { LIBRARY, type Benchmark, type Result } from './measure';

const TARGET_RATIO = 1.5;
const TARGET_BESIDE_C = 0.8;
const MEMORY_TARGET_MB = 200;
const ENOUGH = { rounds: 3, seconds: 8 };

/** Runs a checker in a process of its own. CPU time, unlike elapsed time, depends little on what else is running. */
function measure(...args: string[]) {
  const start = performance.now();
  const { output, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', './dist/bench/workers/report-usage.js', ...args],
    { encoding: 'utf8', maxBuffer: 2 ** 28, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] },
  );
  const elapsed = (performance.now() - start) / 1000;
  if (stderr || !output[3]) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  const { games } = JSON.parse(stdout) as { games: number };
  const usage = JSON.parse(output[3]) as NodeJS.ResourceUsage;
  return {
    games,
    elapsed,
    seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: (usage.maxRSS * 1024) / 1e6,
  };
}

export const check = (...flags: string[]) =>
  measure('dist/cli/chessdrills.js', 'pgn', 'check', LIBRARY, '--json', ...flags);

function fastest(runs: ReturnType<typeof measure>[]) {
  return runs.reduce((best, run) => (run.seconds < best.seconds ? run : best));
}

/** A checker in C. It reads no archives, so it is given the text, unpacked before its clock starts. */
function pgnExtract(): number | Error {
  const bytes = readFileSync(LIBRARY);
  const input = LIBRARY.endsWith('.zip') ? Buffer.concat(Object.values(unzipSync(bytes))) : bytes;
  const start = performance.now();
  // Debian keeps it among the games.
  const env = { PATH: `${process.env['PATH']}:/usr/games` };
  const { error } = spawnSync('pgn-extract', ['-r', '--quiet'], { input, env, stdio: ['pipe', 'ignore', 'ignore'] });
  return error ?? (performance.now() - start) / 1000;
}

function besidePgnExtract(ourSeconds: number, runs: (number | Error)[]): Result {
  const [name, target] = ['PGN check, elapsed, beside pgn-extract', `${TARGET_BESIDE_C}× or better`];
  const error = runs.find((run) => run instanceof Error);
  if (error) return { name, figures: `${ourSeconds.toFixed(1)} s; pgn-extract not measured: ${error.message}` };
  const seconds = Math.min(...runs.map(Number));
  const speed = seconds / ourSeconds;
  const figures = `${ourSeconds.toFixed(1)} s; pgn-extract ${seconds.toFixed(1)} s: ${speed.toFixed(2)}×`;
  return { name, figures, target, met: speed >= TARGET_BESIDE_C };
}

export const pgn: Benchmark = () => {
  // Before this process unpacks the library, as a child's peak starts from its parent's size.
  const peak = check().megabytes;
  const ourRuns = [];
  const twoCoreRuns = [];
  const peerRuns = [];
  const extractRuns = [];
  // A shared machine's speed drifts even within a long run, so they take turns and the best run of each counts.
  do {
    twoCoreRuns.push(check());
    extractRuns.push(pgnExtract());
    ourRuns.push(check('--one-core'));
    peerRuns.push(measure('dist/bench/workers/chessops-check.js', LIBRARY));
  } while (peerRuns.length < ENOUGH.rounds || peerRuns.reduce((sum, { seconds }) => sum + seconds, 0) < ENOUGH.seconds);
  const ours = fastest(ourRuns);
  const peer = fastest(peerRuns);
  const speed = peer.seconds / ours.seconds;
  const [ourTime, peerTime] = [ours, peer].map(({ games, seconds }) => `${games} games in ${seconds.toFixed(1)} CPU s`);
  return [
    {
      name: `PGN check of ${basename(LIBRARY)}, on one core`,
      figures: `${ourTime}; chessops ${peerTime}: ${speed.toFixed(2)}×`,
      target: `${TARGET_RATIO}× or better`,
      met: speed >= TARGET_RATIO,
    },
    {
      name: 'PGN check, peak memory',
      figures: `${peak.toFixed(0)} MB on two cores`,
      target: `under ${MEMORY_TARGET_MB} MB`,
      met: peak < MEMORY_TARGET_MB,
    },
    besidePgnExtract(Math.min(...twoCoreRuns.map(({ elapsed }) => elapsed)), extractRuns),
  ];
};
