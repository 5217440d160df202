import { inNewFolder } from './folder';
import { percentile, whole, type Benchmark } from './measure';
import { startServer } from './server';
import { Visitor } from './visitor';

const ROUNDS = 5;
const TARGET = { ratio: 2, megabytes: 650 };

/** What a start has used by the time that it is ready. A newcomer must then get a ranked question at once. */
async function startIn(folder: string, username: string) {
  const server = await startServer(folder);
  try {
    const { cpuMillis } = await server.usage();
    await (await new Visitor(server.url).join(username)).play();
    return { cpuMillis, peakMegabytes: (await server.usage()).peakMegabytes };
  } finally {
    await server.stop();
  }
}

export const start: Benchmark = async () => {
  const rounds: Record<'first' | 'later', Awaited<ReturnType<typeof startIn>>>[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await inNewFolder(async (folder) =>
      rounds.push({ first: await startIn(folder, 'Ann'), later: await startIn(folder, 'Bob') }),
    );
  }
  const seconds = (which: 'first' | 'later') =>
    percentile(
      rounds.map((round) => round[which].cpuMillis / 1000),
      0.5,
    );
  const peak = (which: 'first' | 'later') => Math.max(...rounds.map((round) => round[which].peakMegabytes));
  const ratio = seconds('first') / seconds('later');
  return [
    {
      name: 'The first start, to ready',
      figures: `${seconds('first').toFixed(1)} s of CPU; a later start ${seconds('later').toFixed(1)} s: ${ratio.toFixed(2)}×`,
      target: `within ${TARGET.ratio}×`,
      met: ratio <= TARGET.ratio,
    },
    {
      name: 'Its peak resident memory, up to the first answer',
      figures: `${whole(peak('first'))} MB; a later start ${whole(peak('later'))} MB`,
      target: `at most ${TARGET.megabytes} MB`,
      met: peak('first') <= TARGET.megabytes,
    },
  ];
};
