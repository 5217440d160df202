import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Club } from './club';
import { infrastructure } from './infrastructure';
import { members, playFlatOut } from './load';
import { millisOf, percentile, whole, type Benchmark, type Result } from './measure';

export const PLAYERS = 64;
const ROUNDS = 3;
const ROUND_SECONDS = 10;
const TARGET_RATIO = 0.6;

/** Requests a second. The time runs until every view has the answers, so that no work is left uncounted. */
async function rateAt(url: string, caughtUp?: () => Promise<void>): Promise<number> {
  let requests = 0;
  const millis = await millisOf(async () => {
    requests = await playFlatOut(members(url, PLAYERS), ROUND_SECONDS);
    await caughtUp?.();
  });
  return (1000 * requests) / millis;
}

async function compare(club: Club, settings: Record<string, string> = {}) {
  const floor = fork('dist/bench/workers/floor.js', [club.url]);
  try {
    const [floorUrl] = (await once(floor, 'message')) as [string];
    const { url } = await club.start(settings);
    const rounds = [];
    for (let round = 0; round <= ROUNDS; round++) {
      rounds.push({ ours: await rateAt(url, () => club.caughtUp()), peer: await rateAt(floorUrl) });
    }
    const warm = rounds.slice(1);
    const [ours, peer] = [
      percentile(
        warm.map(({ ours }) => ours),
        0.5,
      ),
      percentile(
        warm.map(({ peer }) => peer),
        0.5,
      ),
    ];
    return {
      ratio: ours / peer,
      figures: `${whole(ours)} requests/s; the floor ${whole(peer)}: ${(ours / peer).toFixed(2)}×`,
    };
  } finally {
    floor.kill();
  }
}

export const loop: Benchmark = () =>
  Club.with(async (club): Promise<Result[]> => {
    await club.enrol(PLAYERS);
    await club.settle();
    const { ratio, figures } = await compare(club);
    return [
      {
        name: 'The question-and-answer loop',
        figures,
        target: `${TARGET_RATIO}× or better`,
        met: ratio >= TARGET_RATIO,
      },
    ];
  });

export const kafka: Benchmark = () =>
  Club.with(async (club): Promise<Result[]> => {
    await club.enrol(PLAYERS);
    await club.settle();
    const broker = await infrastructure.startOwnKafka();
    try {
      const { figures } = await compare(club, { KAFKA_BROKERS: broker.brokers });
      return [{ name: 'The question-and-answer loop, with Kafka', figures }];
    } finally {
      await club.stop();
      await broker.stop();
    }
  });
