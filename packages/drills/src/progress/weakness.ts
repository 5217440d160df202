import { ideaLevel } from '../count/ideas';
import { IDEAS, type Idea } from '../count/question';
import type { Pool } from '../positions/kinds';
import { EVIDENCE, SLIP_RATE, WEAK_SPOT_SHARE } from './settings';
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

/** The one that is most surely missed more often than those that it is held to. */
function weakest<T extends Misses>(tallies: T[], heldTo: (tally: T) => Misses[]): T | undefined {
  return tallies
    .filter(({ squares, missed }) => squares >= EVIDENCE.squares && missed >= EVIDENCE.missed)
    .map((tally) => ({ tally, excess: leastRate(tally) - Math.max(SLIP_RATE, ...heldTo(tally).map(likelyRate)) }))
    .filter(({ excess }) => excess > 0)
    .sort((a, b) => b.excess - a.excess)[0]?.tally;
}

/** The one that is clearly worse than the rest together, if any is. */
export function oddOneOut<T extends Misses>(tallies: T[]): T | undefined {
  const restOf = (tally: T) => pooled(tallies.filter((other) => other !== tally));
  const found = weakest(tallies, (tally) => [restOf(tally)]);
  return found && restOf(found).squares >= EVIDENCE.squares ? found : undefined;
}

/** An idea is held to those that it builds on: whoever misses pins also misses released pins, and should train pins. */
export function weakestIdea({ ideas }: Skills): Tally<Idea> | undefined {
  const tallies = talliesOf(ideas, IDEAS);
  return weakest(tallies, ({ name }) => tallies.filter((other) => ideaLevel(other.name) < ideaLevel(name)));
}

/** The positions for training an idea, mixed with easier ones. */
export function weakSpotPool(idea: Idea): Pool {
  const easier = IDEAS.filter((other) => ideaLevel(other) < ideaLevel(idea));
  const rest = easier.map((other) => [other, Math.floor((100 - WEAK_SPOT_SHARE) / easier.length)] as const);
  return { shares: { ...Object.fromEntries(rest), [idea]: WEAK_SPOT_SHARE }, needs: [idea] };
}
