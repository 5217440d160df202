// One player's answers resemble each other, so intervals come from how players differ, and not from counting answers.
import type { Estimate } from '@chessdrills/contracts/ranking';
import { wilsonInterval } from '@chessdrills/drills';
import jStat from 'jstat';

/** With less, a figure has no estimate. */
export const LEAST = { players: 5, trials: 30 };
/** The chance that luck alone gives a finding among all the comparisons of one kind. */
const FALSE_FINDINGS = 0.01;
const Z = 1.96;

/** How many of some trials were hits. */
export interface Tally {
  trials: number;
  hits: number;
}

/** One player's value, and how much it counts. */
export interface Weighted {
  value: number;
  weight: number;
}

/** A value with its standard error and degrees of freedom. */
export interface Measured {
  value: number;
  error: number;
  freedom: number;
}

export const sumOf = <Item>(items: Item[], part: (item: Item) => number) =>
  items.reduce((sum, item) => sum + part(item), 0);

export const pooled = (tallies: Tally[]): Tally => ({
  trials: sumOf(tallies, ({ trials }) => trials),
  hits: sumOf(tallies, ({ hits }) => hits),
});

export const less = (whole: Tally, part: Tally): Tally => ({
  trials: whole.trials - part.trials,
  hits: whole.hits - part.hits,
});

export const shareOf = ({ trials, hits }: Tally) => hits / trials;

/** The weight of a difference between two means, from how many values each has. */
export const pairWeight = (one: number, other: number) => (one * other) / (one + other);

/** Of independent trials. */
export function shareEstimate(tally: Tally, z = Z): Estimate {
  const { least, most } = wilsonInterval({ squares: tally.trials, missed: tally.hits }, z);
  return { value: shareOf(tally), low: Math.max(0, least), high: Math.min(1, most) };
}

/** A weighted mean, with each item's pull on it. Where a few items have most of the weight, they count as few. */
export function meanOf(items: Weighted[]): Measured & { pulls: number[] } {
  const total = sumOf(items, ({ weight }) => weight);
  const value = sumOf(items, (item) => item.weight * item.value) / total;
  // An item draws the mean towards itself, which would hide some of its distance.
  const pulls = items.map(({ weight, value: own }) => (weight * (own - value)) / Math.sqrt(total * (total - weight)));
  const freedom = Math.max(1, total ** 2 / sumOf(items, ({ weight }) => weight ** 2) - 1);
  return { value, error: Math.sqrt(sumOf(pulls, (pull) => pull ** 2)), freedom, pulls };
}

export function estimateOf({ value, error, freedom }: Measured): Estimate {
  const margin = error * jStat.studentt.inv(0.975, freedom);
  return { value, low: value - margin, high: value + margin };
}

/** Of several players' trials, which count as fewer where the players differ by more than chance would make them. */
export function playersShare(tallies: Tally[]): Estimate | undefined {
  const all = pooled(tallies);
  if (tallies.length < LEAST.players || all.trials < LEAST.trials) return undefined;
  const { value, error, freedom } = meanOf(tallies.map((own) => ({ value: shareOf(own), weight: own.trials })));
  const trials = error > 0 ? Math.min(all.trials, (value * (1 - value)) / error ** 2) : all.trials;
  return { ...shareEstimate({ trials, hits: value * trials }, jStat.studentt.inv(0.975, freedom)), value };
}

/** The chance of a value this far above 0 if the true one is 0. */
export function chanceAbove({ value, error, freedom }: Measured): number {
  return error > 0 ? jStat.studentt.cdf(-value / error, freedom) : Number(value <= 0);
}

export const chanceBelow = (measured: Measured) => chanceAbove({ ...measured, value: -measured.value });

/** The chance of so many hits if they come no more often than among the others: Fisher's exact test. */
export function chanceOfGap(own: Tally, others: Tally): number {
  if (!(shareOf(own) > shareOf(others))) return 1;
  const all = pooled([own, others]);
  return jStat.hypgeom.cdf(own.trials - own.hits, all.trials, all.trials - all.hits, own.trials);
}

/** The chance of so many hits or more, at a known rate. */
export const chanceOfHits = ({ trials, hits }: Tally, rate: number) => jStat.ibeta(rate, hits, trials - hits + 1);

/** Each comparison is another chance to be wrong, so they share what is allowed. */
export const isFinding = (chance: number, comparisons: number) => chance < FALSE_FINDINGS / comparisons;
