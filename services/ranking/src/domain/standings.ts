import { MIN_GUESSES, type ListRules, type RulesByList, type Totals } from '@chessdrills/drills';
import type { PlayerRecord } from './record';
import { answersNeeded, doublingsIn } from './resets';
import type { Score } from './scores';
import { isList, type Table } from './tables';

/** The rules of every table. Only a what-if changes the number of guesses needed. */
export interface Terms extends RulesByList {
  minGuesses?: number;
  /** Since when flagged records have been withheld. Absent before then. */
  withholdsSince?: number;
}

/** How one table is scored, and what it takes to be in it. */
export type TableRules = (({ scoredBy: 'efficiency' } & ListRules) | { scoredBy: 'points'; minAnswers: number }) & {
  withholdsFlagged: boolean;
  /** Absent for all time. */
  month?: string;
};

export function rulesOf(table: Table, terms: Terms, month?: string): TableRules {
  const common = { withholdsFlagged: terms.withholdsSince !== undefined, month };
  return isList(table)
    ? { scoredBy: 'efficiency', ...terms[table], ...common }
    : { scoredBy: 'points', minAnswers: terms.minGuesses ?? MIN_GUESSES, ...common };
}

/** Resets do not touch a month, so they do not raise what it takes. */
export function neededUnder({ minAnswers, month }: TableRules, doublings: number): number {
  return month ? minAnswers : answersNeeded(minAnswers, doublings);
}

/** What billing and account say of a player. */
export interface Status {
  member: boolean;
  suspended: boolean;
}

interface Eligibility extends Status {
  unlisted: boolean;
  flagged: boolean;
  /** How many times resets have doubled the answers needed in this table. */
  doublings: number;
}

export function eligibilityIn(table: Table, record: PlayerRecord, { member, suspended }: Status): Eligibility {
  const { unlisted, flag } = record;
  return { member, suspended, unlisted, flagged: flag !== null, doublings: doublingsIn(record, table) };
}

export type Requirement = 'membership' | 'answers' | 'accuracy' | 'suspended' | 'unlisted' | 'withheld';

export function missingRequirements(
  { answers, error }: Totals,
  { member, suspended, unlisted, flagged, doublings }: Eligibility,
  rules: TableRules,
): Requirement[] {
  const missing: Requirement[] = [];
  const isShort = answers < neededUnder(rules, doublings);
  // Only members give ranked answers, so a place in a month has been paid for, and outlasts the membership.
  if (!member && (!rules.month || isShort)) missing.push('membership');
  if (isShort) missing.push('answers');
  if (rules.scoredBy === 'efficiency' && answers > 0 && error / answers > rules.maxMeanError) missing.push('accuracy');
  if (suspended) missing.push('suspended');
  if (unlisted) missing.push('unlisted');
  // An operator who unlists a flagged member has looked.
  else if (flagged && rules.withholdsFlagged) missing.push('withheld');
  return missing;
}

/** What a table is sorted by, lowest first. It is the same division as in the live tables' SQL, so ties are the same. */
export function sortKey({ answers, millis, error, points }: Score, rules: TableRules): number {
  return (rules.scoredBy === 'efficiency' ? millis + error * rules.penaltyMillis : -points) / answers;
}

/** A player with a score in a table. */
export interface Contender {
  playerId: string;
  score: Score;
  listed: boolean;
}

/** The better score, then more answers, then who was first. */
export function byRank(rules: TableRules): (a: Contender, b: Contender) => number {
  return ({ playerId, score: a }, { playerId: otherId, score: b }) =>
    sortKey(a, rules) - sortKey(b, rules) ||
    b.answers - a.answers ||
    a.reachedAt - b.reachedAt ||
    (playerId < otherId ? -1 : Number(playerId > otherId));
}
