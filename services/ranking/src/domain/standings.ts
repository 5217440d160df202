import { MIN_GUESSES, type ListRules, type RulesByList, type Totals } from '@chessdrills/drills';
import type { Score } from './scores';
import { isList, type Table } from './tables';

/** The rules of every table. Only a what-if changes the number of guesses needed. */
export interface Terms extends RulesByList {
  minGuesses?: number;
}

/** How one table is scored, and what it takes to be in it. */
export type TableRules = ({ scoredBy: 'efficiency' } & ListRules) | { scoredBy: 'points'; minAnswers: number };

export function rulesOf(table: Table, terms: Terms): TableRules {
  return isList(table)
    ? { scoredBy: 'efficiency', ...terms[table] }
    : { scoredBy: 'points', minAnswers: terms.minGuesses ?? MIN_GUESSES };
}

export interface Eligibility {
  member: boolean;
  suspended: boolean;
  unlisted: boolean;
}

export type Requirement = 'membership' | 'answers' | 'accuracy' | 'suspended' | 'unlisted';

export function missingRequirements(
  { answers, error }: Totals,
  { member, suspended, unlisted }: Eligibility,
  rules: TableRules,
): Requirement[] {
  const missing: Requirement[] = [];
  if (!member) missing.push('membership');
  if (answers < rules.minAnswers) missing.push('answers');
  if (rules.scoredBy === 'efficiency' && answers > 0 && error / answers > rules.maxMeanError) missing.push('accuracy');
  if (suspended) missing.push('suspended');
  if (unlisted) missing.push('unlisted');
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
