import { LISTS, type RulesByList } from '@chessdrills/drills';
import { query, type Db } from '@chessdrills/runtime';
import { sql } from 'drizzle-orm';
import { scores } from '../schema';
import { orderUnder } from './lists';

const PREFIX = 'scores_in_order';

/**
 * Keeps an index in each list's order, so that a page reads only its own rows. The order depends on the penalty, which
 * an operator sets, so no migration can make them. Until one is there, its list is sorted as it is read.
 */
export async function indexLists(db: Db, rules: RulesByList): Promise<void> {
  const wanted = new Map(LISTS.map((list) => [`${PREFIX}_${list}_${rules[list].penaltyMillis}`, list]));
  await db.transaction(async (tx) => {
    // Replicas take turns.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${PREFIX}))`);
    const existing = await query<{ name: string }>(
      tx,
      sql`select indexname as name from pg_indexes where schemaname = 'ranking' and starts_with(indexname, ${PREFIX})`,
    );
    const stale = existing.filter(({ name }) => !wanted.delete(name));
    for (const [name, list] of wanted) {
      await tx.execute(
        sql`create index ${sql.identifier(name)} on ${scores} (${orderUnder(rules[list])}) where list = ${sql.raw(`'${list}'`)}`,
      );
    }
    // Last, as it keeps readers out until the commit.
    for (const { name } of stale) await tx.execute(sql`drop index ranking.${sql.identifier(name)}`);
  });
}
