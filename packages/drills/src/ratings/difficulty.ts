import { withoutCounters } from '@chessdrills/chess';
import { fnv1a } from '../positions/position-key';
import { drillOf, type DrillName, type FactsOf } from '../registry';

export type Facts = { [Name in DrillName]: FactsOf<Name> & { drill: Name } }[DrillName];

/** What first attempts have shown: how much harder than its first estimate each group and each question is. */
export interface Calibration {
  groups: ReadonlyMap<string, number>;
  /** By `questionKey`, on top of its group's. */
  questions: ReadonlyMap<number, number>;
}

export const UNCALIBRATED: Calibration = { groups: new Map(), questions: new Map() };

/** The same for a question wherever and whenever it is asked: its drill, its position, and its squares or move. */
export function questionIdentity(facts: Facts): string {
  return `${facts.drill} ${withoutCounters(facts.fen)} ${drillOf(facts).rating?.subject(facts) ?? ''}`.trim();
}

/** 52 bits of hash, which stand for the identity in tables. */
export function questionKey(facts: Facts): number {
  const identity = questionIdentity(facts);
  return fnv1a(identity) * 2 ** 21 + (fnv1a([...identity].reverse().join('')) >>> 10);
}

export const groupName = (drill: DrillName, group: string) => `${drill} ${group}`;

/** Undefined in a drill that has no rating. */
export function difficultyOf(facts: Facts, { groups, questions }: Calibration): number | undefined {
  const estimate = drillOf(facts).rating?.estimate(facts);
  if (!estimate) return undefined;
  const own = questions.size > 0 ? questions.get(questionKey(facts)) : 0;
  return Math.round(estimate.difficulty + (groups.get(groupName(facts.drill, estimate.group)) ?? 0) + (own ?? 0));
}
