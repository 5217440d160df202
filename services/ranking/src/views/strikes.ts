import { present } from '@chessdrills/contracts/present';
import { LISTS } from '@chessdrills/drills';
import type { Db } from '@chessdrills/runtime';
import { and, asc, between, count, eq, gt, gte, inArray, isNull, lt, max, min, or, sql, type SQL } from 'drizzle-orm';
import { endOf, startOf } from '../domain/months';
import { withAnswer, withoutAnswers, type PlayerRecord, type StruckRange } from '../domain/record';
import { isList, type Table } from '../domain/tables';
import { answers, strikes } from '../schema';
import type { PlayerEvent } from './record-events';

const REFOLD_PAGE = 2_000;

function answersIn(playerId: string, ranges: StruckRange[]): SQL | undefined {
  const named = or(
    ...ranges.map(({ first, last, includesGuesses }) =>
      and(between(answers.version, first, last), includesGuesses ? undefined : isNull(answers.table)),
    ),
  );
  return and(eq(answers.playerId, playerId), named ?? sql`false`);
}

export async function applyStrike(tx: Db, strike: PlayerEvent & { type: 'struck' }): Promise<void> {
  const named = answersIn(strike.playerId, strike.ranges);
  await tx
    .update(answers)
    .set({ strikes: sql`${answers.strikes} + 1` })
    .where(named);
  const [span] = await tx
    .select({ count: count(), first: min(answers.time), last: max(answers.time) })
    .from(answers)
    .where(named);
  await tx.insert(strikes).values({
    ...strike,
    answers: span?.count ?? 0,
    firstAnswerAt: span?.first ?? strike.time,
    lastAnswerAt: span?.last ?? strike.time,
  });
}

export async function undoStrike(
  tx: Db,
  { playerId, strikeVersion, time }: PlayerEvent & { type: 'strikeUndone' },
): Promise<void> {
  const [strike] = await tx
    .update(strikes)
    .set({ undoneAt: time })
    .where(and(eq(strikes.playerId, playerId), eq(strikes.version, strikeVersion)))
    .returning();
  await tx
    .update(answers)
    .set({ strikes: sql`${answers.strikes} - 1` })
    .where(answersIn(playerId, present(strike).ranges));
}

/** Works out a player's scores and flag again, from their answers as they are now struck. */
export async function refold(tx: Db, playerId: string, before: PlayerRecord): Promise<PlayerRecord> {
  let record = withoutAnswers(before);
  for (let after: number | undefined = 0; after !== undefined;) {
    const page: (typeof answers.$inferSelect)[] = await tx
      .select()
      .from(answers)
      .where(and(eq(answers.playerId, playerId), gt(answers.version, after)))
      .orderBy(asc(answers.version))
      .limit(REFOLD_PAGE);
    for (const { table, points, ...answer } of page) {
      record = withAnswer(
        record,
        { ...answer, table: table ?? undefined, points: points ?? undefined },
        answer.strikes > 0,
      );
    }
    after = page[REFOLD_PAGE - 1]?.version;
  }
  return record;
}

/** How many of a player's answers would count in a table, all-time or in a month, if they were not struck. */
export async function struckIn(db: Db, playerId: string, record: PlayerRecord, table: Table, month?: string) {
  if (isList(table) && !month) return record[table].struck;
  const heldBy = LISTS.filter((list) => list === table || !isList(table)).map((list) =>
    and(inArray(answers.lists, [list, 'both']), month ? undefined : gt(answers.version, record[list].resetAt)),
  );
  return db.$count(
    answers,
    and(
      eq(answers.playerId, playerId),
      // Written out, to match its index.
      sql`${answers.strikes} > 0`,
      isList(table) ? isNull(answers.table) : eq(answers.table, table),
      or(...heldBy),
      month ? and(gte(answers.time, startOf(month)), lt(answers.time, endOf(month))) : undefined,
    ),
  );
}
