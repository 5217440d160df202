import { setTimeout } from 'node:timers/promises';
import { inNewFolder } from './folder';
import { infrastructure } from './infrastructure';
import { millisOf, type Benchmark, type Result } from './measure';
import { startServer } from './server';
import { Visitor } from './visitor';

/** About 100 s after a start, V8 compacts its heap, once. */
const SETTLE_MILLIS = 110_000;
const MEASURE_MILLIS = 60_000;
const TARGET_PERCENT = 1;

function idleSite(name: string, settings: Record<string, string> = {}): Promise<Result> {
  return inNewFolder(async (folder) => {
    const server = await startServer(folder, { BENCH_UNDISTURBED: '1', ...settings });
    try {
      await (await new Visitor(server.url).join('Ann')).play();
      await setTimeout(SETTLE_MILLIS);
      const before = await server.usage();
      const millis = await millisOf(() => setTimeout(MEASURE_MILLIS));
      const percent = (100 * ((await server.usage()).cpuMillis - before.cpuMillis)) / millis;
      const figures = `${percent.toFixed(2)}% of a core`;
      return { name, figures, target: `at most ${TARGET_PERCENT}%`, met: percent <= TARGET_PERCENT };
    } finally {
      await server.stop();
    }
  });
}

export const idle: Benchmark = async () => {
  const postgres = await infrastructure.startOwnPostgres();
  try {
    return await Promise.all([
      idleSite('An idle site on the embedded database'),
      idleSite('An idle site on PostgreSQL', { DATABASE_URL: postgres.url }),
    ]);
  } finally {
    await postgres.stop();
  }
};
