import type { List, ListRules } from '@chessdrills/drills';
import { isCurrentMember, type Db } from '@chessdrills/runtime';
import { and, eq, exists, gte, inArray, ne, notExists, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Score } from '../domain/scores';
import { members, parked, players, scores, suspensions } from '../schema';

type ScoreRow = typeof scores.$inferSelect;

/** Whether the player is a member, and neither suspended nor unlisted. */
export function mayBeListed(db: Db, playerId: PgColumn, now: number): SQL | undefined {
  return and(
    exists(
      db
        .select()
        .from(members)
        .where(and(eq(members.playerId, playerId), isCurrentMember(members, new Date(now)))),
    ),
    notExists(db.select().from(suspensions).where(eq(suspensions.playerId, playerId))),
    notExists(
      db
        .select()
        .from(players)
        .where(and(eq(players.playerId, playerId), players.unlisted)),
    ),
  );
}

/** Efficiency, then more answers, then who was first. Equal fractions divide to equal floats, so ties are exact. */
export function orderUnder({ penaltyMillis }: ListRules): SQL {
  // Written out, as an index takes no parameter.
  return sql.raw(`((millis + error * ${Number(penaltyMillis)}::float8) / answers), (-answers), reached_at, player_id`);
}

/** One list, under given rules, at one moment. */
export class RankedList {
  private readonly listed: SQL | undefined;
  private readonly order: SQL;

  constructor(
    private readonly db: Db,
    readonly list: List,
    readonly rules: ListRules,
    private readonly now: number,
  ) {
    const { answers, error, playerId } = scores;
    this.listed = and(
      eq(scores.list, list),
      gte(answers, rules.minAnswers),
      sql`${error}::float8 / ${answers} <= ${rules.maxMeanError}::float8`,
      mayBeListed(db, playerId, now),
    );
    this.order = orderUnder(rules);
  }

  page(offset: number, limit: number): Promise<ScoreRow[]> {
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
  async rankOf(playerId: string, { answers, millis, error, reachedAt }: Score): Promise<number> {
    const mean = (millis + error * this.rules.penaltyMillis) / answers;
    const own = sql`${mean}::float8, ${-answers}::int, ${reachedAt}::bigint, ${playerId}::uuid`;
    return 1 + (await this.countListed(sql`(${this.order}) < (${own}) and ${scores.playerId} <> ${playerId}`));
  }

  async isMember(playerId: string): Promise<boolean> {
    const current = isCurrentMember(members, new Date(this.now));
    return (await this.db.$count(members, and(eq(members.playerId, playerId), current))) > 0;
  }

  async isSuspended(playerId: string): Promise<boolean> {
    return (await this.db.$count(suspensions, eq(suspensions.playerId, playerId))) > 0;
  }

  /** Those of the players whose events are parked, so that their scores are behind. */
  async delayed(playerIds: string[]): Promise<Set<string>> {
    const rows = await this.db.select().from(parked).where(inArray(parked.stream, playerIds));
    return new Set(rows.map(({ stream }) => stream));
  }

  private countListed(condition?: SQL): Promise<number> {
    return this.db.$count(scores, and(this.listed, condition));
  }
}
