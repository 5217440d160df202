import type { Db, ServiceContext } from '@chessdrills/runtime';
import { and, between, eq, inArray, ne, or, sql, type SQL } from 'drizzle-orm';
import type { Rung } from '../domain/ladder';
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
import { members, monthlyScores, parked } from '../schema';
import { allFilled } from './all';
import { isListed, readStatus, sumsOf } from './eligibility';
import type { Ladders } from './ladders';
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

  static async open(context: ServiceContext, table: Table, terms: Terms, month?: string, ladders?: Ladders) {
    await allFilled(context);
    return new RankedList(context.db, table, terms, context.clock(), month, ladders);
  }

  /** Without `ladders`, every rank and size is counted in the database. */
  constructor(
    private readonly db: Db,
    readonly table: Table,
    readonly terms: Terms,
    readonly now: number,
    month?: string,
    private readonly ladders?: Ladders,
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

  async total(): Promise<number> {
    return (await this.ladders?.of(this))?.size ?? this.countListed();
  }

  /** How many on this list are not on another. */
  absentFrom(other: RankedList): Promise<number> {
    return this.countListed(sql`not ${other.listed}`);
  }

  /** The place that a score would take among the other players. */
  async rankOf(playerId: string, score: Score): Promise<number> {
    const ladder = await this.ladders?.of(this);
    return 1 + (ladder ? ladder.ahead(this.rungOf(playerId, score)) : await this.countAhead(playerId, score));
  }

  /** The same, and how many would then be listed. */
  async placeOf(playerId: string, score: Score): Promise<{ rank: number; total: number }> {
    const ladder = await this.ladders?.of(this);
    const [ahead, others] = ladder
      ? [ladder.ahead(this.rungOf(playerId, score)), ladder.size - Number(ladder.has(playerId))]
      : [await this.countAhead(playerId, score), await this.countListed(ne(this.sums.playerId, playerId))];
    return { rank: 1 + ahead, total: 1 + others };
  }

  /** The listed players whose ids start with any of the prefixes, which have up to eight digits. */
  async rungs(prefixes: string[]): Promise<Rung[]> {
    const { playerId, answers, millis, error, points, reachedAt } = this.sums;
    const ranges = prefixes.map((prefix) => between(playerId, prefix.padEnd(32, '0'), prefix.padEnd(32, 'f')));
    const end = this.db
      .select({ millis: sql`(extract(epoch from ${members.until}) * 1000)::float8` })
      .from(members)
      .where(eq(members.playerId, playerId));
    // A place in a month outlasts the membership.
    const until = sql<number | null>`${this.rules.month ? sql`null` : end}`;
    const rows = await this.db
      .select({ playerId, answers, millis, error, points, reachedAt, until })
      .from(this.sums)
      .where(and(this.listed, or(...ranges)));
    return rows.map((row) => this.rungOf(row.playerId, row, row.until ?? undefined));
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

  private rungOf(playerId: string, score: Score, until?: number): Rung {
    return { playerId, key: sortKey(score, this.rules), answers: score.answers, reachedAt: score.reachedAt, until };
  }

  private countAhead(playerId: string, score: Score): Promise<number> {
    const { answers, reachedAt } = score;
    const own = sql`${sortKey(score, this.rules)}::float8, ${-answers}::int, ${reachedAt}::bigint, ${playerId}::uuid`;
    return this.countListed(sql`(${this.order}) < (${own}) and ${this.sums.playerId} <> ${playerId}`);
  }

  private async countListed(condition?: SQL): Promise<number> {
    const count = await this.db.$count(this.sums, and(this.listed, condition));
    this.ladders?.noteCount(this, count);
    return count;
  }
}

/** Those of the players whose events are parked, so that their scores are behind. */
export async function delayedAmong(db: Db, playerIds: string[]): Promise<Set<string>> {
  const rows = await db.select().from(parked).where(inArray(parked.stream, playerIds));
  return new Set(rows.map(({ stream }) => stream));
}
