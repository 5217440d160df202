import { query, type Db } from '@chessdrills/runtime';
import { sql } from 'drizzle-orm';
import { rulesOf, type Terms } from '../domain/standings';
import { isList, TABLES } from '../domain/tables';
import { monthlyScores, scores } from '../schema';
import { orderUnder } from './lists';

const PREFIX = 'scores_in_order';

/**
 * Keeps an index in each table's order, so that a page reads only its own rows. A list's order depends on the penalty,
 * which an operator sets, so no migration can make them. Until one is there, its table is sorted as it is read,
 * and so is a finished month that had another penalty.
 */
export async function indexLists(db: Db, terms: Terms): Promise<void> {
  const wanted = new Map(
    TABLES.flatMap((table) => {
      const name = `${PREFIX}_${table}${isList(table) ? `_${terms[table].penaltyMillis}` : ''}`;
      const [order, only] = [orderUnder(rulesOf(table, terms)), sql.raw(`where list = '${table}'`)];
      return [
        [name, sql`${scores} (${order}) ${only}`],
        [`${name}_by_month`, sql`${monthlyScores} (month, ${order}) ${only}`],
      ];
    }),
  );
  await db.transaction(async (tx) => {
    // Replicas take turns.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${PREFIX}))`);
    const existing = await query<{ name: string }>(
      tx,
      sql`select indexname as name from pg_indexes where schemaname = 'ranking' and starts_with(indexname, ${PREFIX})`,
    );
    const stale = existing.filter(({ name }) => !wanted.delete(name));
    for (const [name, index] of wanted) await tx.execute(sql`create index ${sql.identifier(name)} on ${index}`);
    // Last, as it keeps readers out until the commit.
    for (const { name } of stale) await tx.execute(sql`drop index ranking.${sql.identifier(name)}`);
  });
}
