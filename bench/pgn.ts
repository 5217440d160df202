import { unzipSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { LIBRARY, type Benchmark, type Result } from './measure';

const TARGET_RATIO = 1.5;
const MEMORY_TARGET_MB = 200;
const ENOUGH = { rounds: 3, seconds: 8 };

/** Runs a checker in a process of its own. CPU time, unlike elapsed time, depends little on what else is running. */
function measure(...args: string[]) {
  const { output, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', './dist/bench/workers/report-usage.js', ...args],
    { encoding: 'utf8', maxBuffer: 2 ** 28, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] },
  );
  if (stderr || !output[3]) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  const { games } = JSON.parse(stdout) as { games: number };
  const usage = JSON.parse(output[3]) as NodeJS.ResourceUsage;
  return { games, seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: (usage.maxRSS * 1024) / 1e6 };
}

function fastest(runs: ReturnType<typeof measure>[]) {
  return runs.reduce((best, run) => (run.seconds < best.seconds ? run : best));
}

/** A checker in C. It reads no archives, so it is given the text, unpacked before its clock starts. */
function pgnExtract(ourSeconds: number): Result {
  const name = 'PGN check, beside pgn-extract';
  const bytes = readFileSync(LIBRARY);
  const input = LIBRARY.endsWith('.zip') ? Buffer.concat(Object.values(unzipSync(bytes))) : bytes;
  const start = performance.now();
  // Debian keeps it among the games.
  const env = { PATH: `${process.env['PATH']}:/usr/games` };
  const { error } = spawnSync('pgn-extract', ['-r', '--quiet'], { input, env, stdio: ['pipe', 'ignore', 'ignore'] });
  const seconds = (performance.now() - start) / 1000;
  if (error) return { name, figures: `not measured: ${error.message}` };
  return {
    name,
    figures: `${ourSeconds.toFixed(1)} s; pgn-extract ${seconds.toFixed(1)} s: ${(seconds / ourSeconds).toFixed(2)}×`,
  };
}

export const pgn: Benchmark = () => {
  const ourRuns = [];
  const peerRuns = [];
  // A shared machine's speed drifts even within a long run, so the two take turns and the best run of each counts.
  do {
    ourRuns.push(measure('dist/cli/chessdrills.js', 'pgn', 'check', LIBRARY, '--json'));
    peerRuns.push(measure('dist/bench/workers/chessops-check.js', LIBRARY));
  } while (peerRuns.length < ENOUGH.rounds || peerRuns.reduce((sum, { seconds }) => sum + seconds, 0) < ENOUGH.seconds);
  const ours = fastest(ourRuns);
  const peer = fastest(peerRuns);
  const peak = Math.max(...ourRuns.map(({ megabytes }) => megabytes));
  const speed = peer.seconds / ours.seconds;
  const [ourTime, peerTime] = [ours, peer].map(({ games, seconds }) => `${games} games in ${seconds.toFixed(1)} CPU s`);
  return [
    {
      name: `PGN check of ${basename(LIBRARY)}`,
      figures: `${ourTime}; chessops ${peerTime}: ${speed.toFixed(2)}×`,
      target: `${TARGET_RATIO}× or better`,
      met: speed >= TARGET_RATIO,
    },
    {
      name: 'PGN check, peak memory',
      figures: `${peak.toFixed(0)} MB; chessops ${peer.megabytes.toFixed(0)} MB`,
      target: `under ${MEMORY_TARGET_MB} MB`,
      met: peak < MEMORY_TARGET_MB,
    },
    pgnExtract(ours.seconds),
  ];
};
