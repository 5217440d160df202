import { plainRules } from '@chessdrills/contracts/list-rules';
import { present } from '@chessdrills/contracts/present';
import { RankingEvent } from '@chessdrills/contracts/ranking';
import { LIST } from '@chessdrills/contracts/spellings';
import { DEFAULT_RULES, type RulesByList } from '@chessdrills/drills';
import type { Db, View } from '@chessdrills/runtime';
import { listRules } from '../schema';

/** Drill's own copy of the lists' rules, so that sittings are scored while ranking is down. */
export const rulesView: View = {
  name: 'rules',
  version: 1,
  log: 'ranking',
  stream: 'rules',
  tables: [listRules],

  async apply(tx, events) {
    for (const { payload } of events) {
      const { event } = RankingEvent.decode(payload);
      if (event?.$case !== 'rulesChanged') continue;
      const row = { list: LIST.word(event.value.list), rules: plainRules(present(event.value.rules)) };
      await tx.insert(listRules).values(row).onConflictDoUpdate({ target: listRules.list, set: row });
    }
  },
};

export async function currentRules(db: Db): Promise<RulesByList> {
  const changed = await db.select().from(listRules);
  return { ...DEFAULT_RULES, ...Object.fromEntries(changed.map(({ list, rules }) => [list, rules])) };
}
