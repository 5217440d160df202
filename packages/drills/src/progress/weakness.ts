import { ideaLevel } from '../drills/count/ideas';
import { IDEAS, type Idea } from '../drills/count/question';
import type { Pool } from '../positions/pool';
import { EVIDENCE, SLIP_RATE, STANDOUT_RATIO, WEAK_SPOT_SHARE } from './settings';
import { talliesOf, type Skills, type Tally } from './skills';

export type Misses = Pick<Tally, 'squares' | 'missed'>;

/** For 95% confidence, on one side. */
const Z = 1.645;

/** The lowest rate of misses that the evidence allows: the foot of its Wilson interval. */
function leastRate({ squares, missed }: Misses): number {
  const spread = Z * Math.sqrt((missed * (squares - missed)) / squares + Z ** 2 / 4);
  return (missed + Z ** 2 / 2 - spread) / (squares + Z ** 2);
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

/** The one that is most surely missed more often than its standard allows. */
function weakest<T extends Misses>(tallies: T[], standard: (tally: T) => number): T | undefined {
  return tallies
    .filter(({ squares, missed }) => squares >= EVIDENCE.squares && missed >= EVIDENCE.missed)
    .map((tally) => ({ tally, excess: leastRate(tally) - Math.max(SLIP_RATE, standard(tally)) }))
    .filter(({ excess }) => excess > 0)
    .sort((a, b) => b.excess - a.excess)[0]?.tally;
}

/** The one that is clearly worse than the rest together, if any is. */
export function oddOneOut<T extends Misses>(tallies: T[]): T | undefined {
  const found = weakest(tallies, (tally) => STANDOUT_RATIO * likelyRate(restOf(tallies, tally)));
  return found && restOf(tallies, found).squares >= EVIDENCE.squares ? found : undefined;
}

/** An idea is held to those that it builds on: whoever misses pins also misses released pins, and should train pins. */
export function weakestIdea({ ideas }: Skills): Tally<Idea> | undefined {
  const tallies = talliesOf(ideas, IDEAS);
  const easierThan = (idea: Idea) => tallies.filter(({ name }) => ideaLevel(name) < ideaLevel(idea));
  return weakest(tallies, ({ name }) => Math.max(0, ...easierThan(name).map(likelyRate)));
}

/** The positions for training an idea, mixed with easier ones. */
export function weakSpotPool(idea: Idea): Pool {
  const easier = IDEAS.filter((other) => ideaLevel(other) < ideaLevel(idea));
  const rest = easier.map((other) => [other, Math.floor((100 - WEAK_SPOT_SHARE) / easier.length)] as const);
  return { shares: { ...Object.fromEntries(rest), [idea]: WEAK_SPOT_SHARE }, needs: [idea] };
}
