import { present } from '@chessdrills/contracts/present';
import { isCurrentMember, query, type Db, type ServiceContext } from '@chessdrills/runtime';
import { and, eq, exists, gte, inArray, ne, not, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { NO_ANSWERS, type Score } from '../domain/scores';
import {
  missingRequirements,
  rulesOf,
  sortKey,
  type Eligibility,
  type Requirement,
  type TableRules,
  type Terms,
} from '../domain/standings';
import type { Table } from '../domain/tables';
import { members, parked, players, scores, suspensions } from '../schema';
import { allFilled } from './all';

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
  /** Absent unless the player is listed. */
  rank?: number;
}

/** One list or points table, under given rules, at one time. */
export class RankedList {
  readonly rules: TableRules;
  private readonly listed: SQL | undefined;
  private readonly order: SQL;

  static async open(context: ServiceContext, table: Table, terms: Terms): Promise<RankedList> {
    await allFilled(context);
    return new RankedList(context.db, table, terms, context.clock());
  }

  constructor(
    private readonly db: Db,
    readonly table: Table,
    terms: Terms,
    private readonly now: number,
  ) {
    const rules = (this.rules = rulesOf(table, terms));
    const { answers, error, playerId } = scores;
    const { member, suspended, unlisted } = this.eligibility(playerId);
    // `missingRequirements`, in SQL.
    this.listed = and(
      eq(scores.list, table),
      gte(answers, rules.minAnswers),
      rules.scoredBy === 'efficiency' ? sql`${error}::float8 / ${answers} <= ${rules.maxMeanError}::float8` : undefined,
      member,
      not(suspended),
      not(unlisted),
    );
    this.order = orderUnder(rules);
  }

  page(offset: number, limit: number): Promise<(Score & { playerId: string })[]> {
    return this.db.select().from(scores).where(this.listed).orderBy(this.order).offset(offset).limit(limit);
  }

  total(): Promise<number> {
    return this.countListed();
  }

  totalWithout(playerId: string): Promise<number> {
    return this.countListed(ne(scores.playerId, playerId));
  }

  /** How many on this list are not on another. */
  absentFrom(other: RankedList): Promise<number> {
    return this.countListed(sql`not ${other.listed}`);
  }

  /** The place that a score would take among the other players. */
  async rankOf(playerId: string, score: Score): Promise<number> {
    const { answers, reachedAt } = score;
    const own = sql`${sortKey(score, this.rules)}::float8, ${-answers}::int, ${reachedAt}::bigint, ${playerId}::uuid`;
    return 1 + (await this.countListed(sql`(${this.order}) < (${own}) and ${scores.playerId} <> ${playerId}`));
  }

  async standingOf(playerId: string): Promise<Standing> {
    const { member, suspended, unlisted } = this.eligibility(playerId);
    const [eligibility] = await query<Eligibility>(
      this.db,
      sql`select ${member} as member, ${suspended} as suspended, ${unlisted} as unlisted`,
    );
    const [score] = await this.db
      .select()
      .from(scores)
      .where(and(eq(scores.playerId, playerId), eq(scores.list, this.table)));
    const missing = missingRequirements(score ?? NO_ANSWERS, present(eligibility), this.rules);
    return { score, missing, rank: score && missing.length === 0 ? await this.rankOf(playerId, score) : undefined };
  }

  private eligibility(playerId: PgColumn | string): Record<keyof Eligibility, SQL> {
    const has = (table: typeof members | typeof suspensions | typeof players, condition?: SQL) =>
      exists(
        this.db
          .select({ playerId: table.playerId })
          .from(table)
          .where(and(eq(table.playerId, playerId), condition)),
      );
    return {
      member: has(members, isCurrentMember(members, new Date(this.now))),
      suspended: has(suspensions),
      unlisted: has(players, sql`${players.unlisted}`),
    };
  }

  private countListed(condition?: SQL): Promise<number> {
    return this.db.$count(scores, and(this.listed, condition));
  }
}

/** Those of the players whose events are parked, so that their scores are behind. */
export async function delayedAmong(db: Db, playerIds: string[]): Promise<Set<string>> {
  const rows = await db.select().from(parked).where(inArray(parked.stream, playerIds));
  return new Set(rows.map(({ stream }) => stream));
}
