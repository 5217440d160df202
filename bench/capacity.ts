import { setTimeout } from 'node:timers/promises';
import { Club } from './club';
import { members, playFlatOut } from './load';
import { PLAYERS } from './loop';
import { ms, percentile, whole, type Benchmark } from './measure';

const PERIOD_MILLIS = 15_000;
const MOST_P99_MILLIS = 100;
const STEP = 400;
const MOST_PLAYERS = 8_000;
/** A step's first period lets its players arrive. The rest are as long as a cached token lasts. */
const MEASURED_PERIODS = 3;
const WARM_UP_SECONDS = 30;

/** Adds players until the p99 is too long. */
export const capacity: Benchmark = () =>
  Club.with(async (club) => {
    await club.enrol(MOST_PLAYERS);
    await club.settle();
    const waiting = members((await club.start()).url, MOST_PLAYERS);
    // Otherwise the first step measures code that V8 has yet to optimise, and can end the run.
    await playFlatOut(waiting.slice(-PLAYERS), WARM_UP_SECONDS);
    await club.caughtUp();
    const [times, steps, playing] = [[] as number[], [] as { players: number; p99: number }[], [] as Promise<void>[]];
    let isOver = false;

    for (let players = STEP; players <= MOST_PLAYERS && (steps.at(-1)?.p99 ?? 0) < MOST_P99_MILLIS; players += STEP) {
      for (const player of waiting.splice(0, STEP)) {
        const play = async () => {
          await setTimeout(Math.random() * PERIOD_MILLIS);
          while (!isOver) {
            const { asking, answering } = await player.play(PERIOD_MILLIS);
            times.push(asking, answering);
          }
        };
        playing.push(play().catch(() => void times.push(Infinity)));
      }
      await setTimeout(PERIOD_MILLIS);
      times.length = 0;
      await setTimeout(MEASURED_PERIODS * PERIOD_MILLIS);
      steps.push({ players, p99: percentile(times, 0.99) });
    }
    isOver = true;
    await Promise.all(playing);

    const held = steps.findLast(({ p99 }) => p99 < MOST_P99_MILLIS)?.players ?? 0;
    const all = steps.map(({ players, p99 }) => `${whole(players)}: ${ms(p99)}`).join(', ');
    return [
      { name: `Players held with p99 under ${MOST_P99_MILLIS} ms`, figures: `${whole(held)}. The p99 at ${all}` },
    ];
  });
