import type { Db, ServiceContext } from '@chessdrills/runtime';
import { and, eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import { NO_ANSWERS, type Score } from '../domain/scores';
import {
  eligibilityIn,
  missingRequirements,
  neededUnder,
  rulesOf,
  sortKey,
  type Requirement,
  type TableRules,
  type Terms,
} from '../domain/standings';
import type { Table } from '../domain/tables';
import { monthlyScores, parked } from '../schema';
import { allFilled } from './all';
import { isListed, readStatus, sumsOf } from './eligibility';
import { recordOf } from './scores';
import { struckIn } from './strikes';

/** `byRank`, in SQL. Equal fractions divide to equal floats, so ties are exact. */
export function orderUnder(rules: TableRules): SQL {
  // Written out, as an index takes no parameter.
  const total =
    rules.scoredBy === 'efficiency' ? `millis + error * ${Number(rules.penaltyMillis)}::float8` : '-points::float8';
  return sql.raw(`((${total}) / answers), (-answers), reached_at, player_id`);
}

export interface Standing {
  score?: Score;
  missing: Requirement[];
  /** How many answers it takes this player to be listed. */
  needed: number;
  /** How many of their answers would count if they were not struck. */
  struck: number;
  /** Absent unless the player is listed. */
  rank?: number;
}

/** One list or points table, all-time or of one month, under given rules, at one time. */
export class RankedList {
  readonly rules: TableRules;
  private readonly sums: ReturnType<typeof sumsOf>;
  private readonly inEdition: SQL | undefined;
  private readonly listed: SQL | undefined;
  private readonly order: SQL;

  static async open(context: ServiceContext, table: Table, terms: Terms, month?: string): Promise<RankedList> {
    await allFilled(context);
    return new RankedList(context.db, table, terms, context.clock(), month);
  }

  constructor(
    private readonly db: Db,
    readonly table: Table,
    readonly terms: Terms,
    private readonly now: number,
    month?: string,
  ) {
    this.rules = rulesOf(table, terms, month);
    this.sums = sumsOf(this.rules);
    this.inEdition = and(eq(this.sums.list, table), month ? eq(monthlyScores.month, month) : undefined);
    this.listed = and(this.inEdition, isListed(db, this.rules, now));
    this.order = orderUnder(this.rules);
  }

  page(offset: number, limit: number): Promise<(Score & { playerId: string })[]> {
    return this.db.select().from(this.sums).where(this.listed).orderBy(this.order).offset(offset).limit(limit);
  }

  total(): Promise<number> {
    return this.countListed();
  }

  totalWithout(playerId: string): Promise<number> {
    return this.countListed(ne(this.sums.playerId, playerId));
  }

  /** How many on this list are not on another. */
  absentFrom(other: RankedList): Promise<number> {
    return this.countListed(sql`not ${other.listed}`);
  }

  /** The place that a score would take among the other players. */
  async rankOf(playerId: string, score: Score): Promise<number> {
    const { answers, reachedAt } = score;
    const own = sql`${sortKey(score, this.rules)}::float8, ${-answers}::int, ${reachedAt}::bigint, ${playerId}::uuid`;
    return 1 + (await this.countListed(sql`(${this.order}) < (${own}) and ${this.sums.playerId} <> ${playerId}`));
  }

  async standingOf(playerId: string): Promise<Standing> {
    const { db, sums, table, rules } = this;
    const status = await readStatus(db, playerId, this.now);
    const record = await recordOf(db, playerId);
    const [score] = await db
      .select()
      .from(sums)
      .where(and(eq(sums.playerId, playerId), this.inEdition));
    const eligibility = eligibilityIn(table, record, status);
    const missing = missingRequirements(score ?? NO_ANSWERS, eligibility, rules);
    return {
      score,
      missing,
      needed: neededUnder(rules, eligibility.doublings),
      struck: await struckIn(db, playerId, record, table, rules.month),
      rank: score && missing.length === 0 ? await this.rankOf(playerId, score) : undefined,
    };
  }

  private countListed(condition?: SQL): Promise<number> {
    return this.db.$count(this.sums, and(this.listed, condition));
  }
}

/** Those of the players whose events are parked, so that their scores are behind. */
export async function delayedAmong(db: Db, playerIds: string[]): Promise<Set<string>> {
  const rows = await db.select().from(parked).where(inArray(parked.stream, playerIds));
  return new Set(rows.map(({ stream }) => stream));
}
