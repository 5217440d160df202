import { ideaLevel } from '../drills/count/ideas';
import { IDEAS, type Idea } from '../drills/count/question';
import type { Pool } from '../positions/pool';
import { AIMED_MISS_RATE, EVIDENCE, SLIP_RATE, STANDOUT_RATIO, WEAK_SPOT_SHARE } from './settings';
import { talliesOf, type Skills, type Tally } from './skills';

export type Misses = Pick<Tally, 'squares' | 'missed'>;

/** For 95% confidence, on one side. */
const Z = 1.645;
/** For 99%. A drill has several kinds that could be its weak spot, and each is another chance to be wrong. */
const STRICT_Z = 2.326;

/** The rates of misses that the evidence allows: their Wilson interval. */
export function wilsonInterval({ squares, missed }: Misses, z: number) {
  const [middle, spread] = [missed + z ** 2 / 2, z * Math.sqrt((missed * (squares - missed)) / squares + z ** 2 / 4)];
  return { least: (middle - spread) / (squares + z ** 2), most: (middle + spread) / (squares + z ** 2) };
}

const leastRate = (tally: Misses) => wilsonInterval(tally, Z).least;
const rate = ({ squares, missed }: Misses) => missed / squares;
export const percent = (tally: Misses) => Math.round(100 * rate(tally));

/** The least by which one is missed more often than another: the foot of Newcombe's interval for the difference. */
function leastGap(one: Misses, other: Misses): number {
  const doubt = Math.hypot(
    rate(one) - wilsonInterval(one, STRICT_Z).least,
    wilsonInterval(other, STRICT_Z).most - rate(other),
  );
  return rate(one) - rate(other) - doubt;
}

/** Drawn towards zero, so that one miss in one square is no standard to hold others to. */
const likelyRate = ({ squares, missed }: Misses) => missed / (squares + 2);

export function pooled(tallies: Misses[]): Misses {
  const sum = (field: keyof Misses) => tallies.reduce((total, tally) => total + tally[field], 0);
  return { squares: sum('squares'), missed: sum('missed') };
}

export function restOf(tallies: Misses[], one: Misses): Misses {
  return pooled(tallies.filter((other) => other !== one));
}

/** A kind that is missed too often. `excess` is the least by which its rate is too high, so the clearest has the most. */
export interface Finding<T extends Misses = Misses> {
  tally: T;
  /** All the other kinds together. */
  rest: Misses;
  excess: number;
}

function clearest<T extends Misses>(tallies: T[], excessOf: (tally: T) => number): Finding<T> | undefined {
  return tallies
    .filter(({ squares, missed }) => squares >= EVIDENCE.squares && missed >= EVIDENCE.missed)
    .map((tally) => ({
      tally,
      rest: restOf(tallies, tally),
      excess: Math.min(excessOf(tally), leastRate(tally) - SLIP_RATE),
    }))
    .filter(({ excess }) => excess > 0)
    .sort((a, b) => b.excess - a.excess)[0];
}

/** The one that is clearly worse than the rest together, if any is. */
export function oddOneOut<T extends Misses>(tallies: T[]): T | undefined {
  const found = clearest(tallies, (tally) => leastRate(tally) - STANDOUT_RATIO * likelyRate(restOf(tallies, tally)));
  return found && found.rest.squares >= EVIDENCE.squares ? found.tally : undefined;
}

/** Practice has everybody miss about a quarter, so a rate says nothing alone. Only its gap to the player's others does. */
export function clearestAmong<T extends Tally>(tallies: T[]): Finding<T> | undefined {
  return clearest(tallies, (tally) => {
    const rest = restOf(tallies, tally);
    return tally.name !== 'other' && rest.squares >= EVIDENCE.squares ? leastGap(tally, rest) : 0;
  });
}

/** An idea is held to those that it builds on: whoever misses pins also misses released pins, and should train pins. */
export function clearestIdea(tallies: Tally<Idea>[]): Finding<Tally<Idea>> | undefined {
  return clearest(tallies, (tally) => {
    const easier = tallies.filter(({ name }) => ideaLevel(name) < ideaLevel(tally.name));
    const overEach = leastRate(tally) - Math.max(0, ...easier.map(likelyRate));
    const isComparable = pooled(easier).squares >= EVIDENCE.squares;
    const gap = isComparable
      ? leastGap(tally, pooled(easier))
      : wilsonInterval(tally, STRICT_Z).least - AIMED_MISS_RATE;
    return Math.min(overEach, gap);
  });
}

export function weakestIdea({ ideas }: Skills): Tally<Idea> | undefined {
  return clearestIdea(talliesOf(ideas, IDEAS))?.tally;
}

/** The positions for training an idea, mixed with easier ones. */
export function weakSpotPool(idea: Idea): Pool {
  const easier = IDEAS.filter((other) => ideaLevel(other) < ideaLevel(idea));
  const rest = easier.map((other) => [other, Math.floor((100 - WEAK_SPOT_SHARE) / easier.length)] as const);
  return { shares: { ...Object.fromEntries(rest), [idea]: WEAK_SPOT_SHARE }, needs: [idea] };
}
