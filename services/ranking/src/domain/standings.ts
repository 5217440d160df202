import type { Distance, List, RulesByList } from '@chessdrills/drills';
import { pointsAt, type PointsScore } from './points';
import type { PlayerRecord } from './record';
import { missingRequirements, type Eligibility, type Score } from './scores';

export const TABLES = ['normal', 'blitz', 'result5', 'result10'] as const;
export type Table = (typeof TABLES)[number];

const DISTANCE: Record<Exclude<Table, List>, Distance> = { result5: 5, result10: 10 };

export const isList = (table: Table): table is List => !(table in DISTANCE);

/** What it takes to be in each table, and what an error costs. */
export interface Terms extends RulesByList {
  minGuesses: number;
}

/** A player with something to show in a table. */
export interface Contender {
  playerId: string;
  listed: boolean;
  /** The lower goes first. It is the same division as in the live tables' SQL, so the ties are the same. */
  mean: number;
  count: number;
  reachedAt: number;
  score?: Score;
  points?: PointsScore;
}

export function contenderIn(
  table: Table,
  terms: Terms,
  playerId: string,
  record: PlayerRecord,
  { member, suspended }: Omit<Eligibility, 'unlisted'>,
): Contender | undefined {
  const { unlisted } = record;
  if (isList(table)) {
    const { score } = record[table];
    if (!score) return undefined;
    const listed = missingRequirements(score, { member, suspended, unlisted }, terms[table]).length === 0;
    const mean = (score.millis + score.error * terms[table].penaltyMillis) / score.answers;
    return { playerId, listed, mean, count: score.answers, reachedAt: score.reachedAt, score };
  }
  const points = pointsAt(record.guesses ?? [], DISTANCE[table]);
  if (!points) return undefined;
  const listed = member && !suspended && !unlisted && points.guesses >= terms.minGuesses;
  const mean = -points.points / points.guesses;
  return { playerId, listed, mean, count: points.guesses, reachedAt: points.reachedAt, points };
}

/** The better mean, then more answers, then who was first. */
export function byRank(a: Contender, b: Contender): number {
  const byId = a.playerId < b.playerId ? -1 : Number(a.playerId > b.playerId);
  return a.mean - b.mean || b.count - a.count || a.reachedAt - b.reachedAt || byId;
}
