import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ms, percentile, whole, type Benchmark } from './measure';
import { startServer } from './server';
import { Visitor } from './visitor';

const ANSWERS = Number(process.env['BENCH_ANSWERS'] ?? 50_000);
const PLAYERS = 16;
const ANSWERS_A_READING = 50;
const TARGET_MEGABYTES = 128;

function megabytesIn(folder: string): number {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  // The server may remove a file meanwhile.
  return (
    names.reduce((sum, name) => sum + (statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0), 0) / 1e6
  );
}

export const disk: Benchmark = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'chessdrills-bench-'));
  const [log, tables] = [join(folder, 'database', 'pg_wal'), join(folder, 'database', 'base')];
  const server = await startServer(folder);
  try {
    const players = [];
    for (let number = 1; number <= PLAYERS; number++)
      players.push(await new Visitor(server.url).join(`Player ${number}`));
    const tablesBefore = megabytesIn(tables);
    const millis: number[] = [];
    let [asked, peak] = [0, 0];
    await Promise.all(
      players.map(async (player) => {
        while (asked++ < ANSWERS) {
          millis.push((await player.play()).answering);
          if (millis.length % ANSWERS_A_READING === 0) peak = Math.max(peak, megabytesIn(log));
        }
      }),
    );
    const growth = (megabytesIn(tables) - tablesBefore) / ANSWERS;
    return [
      {
        name: `The embedded database's log after ${whole(ANSWERS)} answers`,
        figures: `${whole(megabytesIn(log))} MB; at most ${whole(peak)} MB on the way`,
        target: `under ${TARGET_MEGABYTES} MB throughout`,
        met: Math.max(peak, megabytesIn(log)) < TARGET_MEGABYTES,
      },
      { name: 'The growth of its tables', figures: `${(1000 * growth).toFixed(1)} kB an answer` },
      {
        name: `An answer meanwhile, with ${PLAYERS} players who never pause`,
        figures: `median ${ms(percentile(millis, 0.5))}; the slowest ${ms(percentile(millis, 1))}`,
      },
    ];
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
};
