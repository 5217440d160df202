import { present } from '@chessdrills/contracts/present';
import { RESET_RULE } from '@chessdrills/drills';
import { isCurrentMember, query, type Db } from '@chessdrills/runtime';
import { and, eq, exists, gte, isNotNull, not, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Status, TableRules } from '../domain/standings';
import { members, monthlyScores, players, scores, suspensions } from '../schema';

/** The table that holds an edition's sums. */
export const sumsOf = ({ month }: TableRules) => (month ? monthlyScores : scores);

function statusOf(db: Db, playerId: PgColumn | string, now: number) {
  const has = (table: typeof members | typeof suspensions | typeof players, condition?: SQL) =>
    exists(
      db
        .select({ playerId: table.playerId })
        .from(table)
        .where(and(eq(table.playerId, playerId), condition)),
    );
  return {
    member: has(members, isCurrentMember(members, new Date(now))),
    suspended: has(suspensions),
    unlisted: has(players, sql`${players.unlisted}`),
    flagged: has(players, isNotNull(players.flaggedAt)),
  };
}

export async function readStatus(db: Db, playerId: string, now: number): Promise<Status> {
  const { member, suspended } = statusOf(db, playerId, now);
  return present((await query<Status>(db, sql`select ${member} as member, ${suspended} as suspended`))[0]);
}

/** `missingRequirements`, in SQL: true of the sums that miss none. */
export function isListed(db: Db, rules: TableRules, now: number): SQL | undefined {
  const { answers, error, playerId } = sumsOf(rules);
  const { member, suspended, unlisted, flagged } = statusOf(db, playerId, now);
  const doubled = sql`least(${RESET_RULE.mostAnswers}::int, ${rules.minAnswers}::int << ${scores.doublings})`;
  return and(
    gte(answers, rules.minAnswers),
    rules.scoredBy === 'efficiency' ? sql`${error}::float8 / ${answers} <= ${rules.maxMeanError}::float8` : undefined,
    // The first half lets the planner see that nearly every row passes.
    rules.month ? undefined : and(sql`(${scores.doublings} = 0 or ${answers} >= ${doubled})`, member),
    not(suspended),
    not(unlisted),
    rules.withholdsFlagged ? not(flagged) : undefined,
  );
}
