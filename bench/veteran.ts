import { setTimeout } from 'node:timers/promises';
import { Club, MODEL_ANSWERS } from './club';
import { members } from './load';
import { ms, percentile, whole, type Benchmark } from './measure';
import type { Visitor } from './visitor';

const EARLIER_ANSWERS = 100_000;
const ROUNDS = { warmUp: 100, measured: 400 };
const TARGET_RATIO = 1.2;

export const veteran: Benchmark = () =>
  Club.with(async (club) => {
    await club.enrol(2);
    await club.copyAnswers({ first: 1, last: EARLIER_ANSWERS / MODEL_ANSWERS }, 'Copy1');
    await club.settle();
    // Copying left no snapshot, which play would have. Loading the stream once makes it, though perhaps too late to reply.
    const [loader] = members((await club.start()).url, 1) as [Visitor];
    await loader.send('GET', '/record').catch(() => undefined);
    while (
      (await club.sql(`select 1 from drill.snapshots where (snapshot->>'version')::int >= $1`, EARLIER_ANSWERS))
        .length === 0
    ) {
      await setTimeout(500);
    }

    const players = members((await club.start()).url, 2);
    const times = players.map((): number[] => []);
    for (let round = 0; round < ROUNDS.warmUp + ROUNDS.measured; round++) {
      for (const [index, player] of players.entries()) times[index]?.push((await player.play(2)).answering);
    }
    const [old = NaN, fresh = NaN] = times.map((values) => percentile(values.slice(ROUNDS.warmUp), 0.5));
    return [
      {
        name: `An answer by a player with ${whole(EARLIER_ANSWERS)} earlier ones`,
        figures: `${ms(old)}; a new player's ${ms(fresh)}: ${(old / fresh).toFixed(2)}×`,
        target: `within ${TARGET_RATIO}×`,
        met: old <= TARGET_RATIO * fresh,
      },
    ];
  });
