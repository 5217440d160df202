import { Club } from './club';
import { members, playFlatOut } from './load';
import { PLAYERS } from './loop';
import { percentile, whole, type Benchmark } from './measure';

const USUAL_SECONDS = 30;
const TIMES = 10;
const TARGET_GROWTH = 0.1;
/** Ten seconds' worth, as one reading catches the collector anywhere in its cycle. */
const READINGS = 100;

export const soak: Benchmark = () =>
  Club.with(async (club) => {
    await club.enrol(PLAYERS);
    await club.settle();
    const server = await club.start();
    const after = async (seconds: number) => {
      await playFlatOut(members(server.url, PLAYERS), seconds);
      const resident = percentile(server.megabytes.slice(-READINGS), 0.5);
      await club.caughtUp();
      return { resident, live: await server.liveMegabytes() };
    };
    const [usual, long] = [await after(USUAL_SECONDS), await after((TIMES - 1) * USUAL_SECONDS)];
    return (['resident', 'live'] as const).map((kind) => {
      const growth = long[kind] / usual[kind] - 1;
      return {
        name: `The server's ${kind} memory after ${TIMES * USUAL_SECONDS} s of the loop`,
        figures: `${whole(long[kind])} MB; after ${USUAL_SECONDS} s ${whole(usual[kind])} MB: ${(1 + growth).toFixed(2)}×`,
        target: `within ${100 * TARGET_GROWTH}%`,
        met: growth <= TARGET_GROWTH,
      };
    });
  });
