import type { RankingServiceImplementation } from '@chessdrills/contracts/ranking';
import { LIST_CHOICE } from '@chessdrills/contracts/spellings';
import { LISTS, listsOf } from '@chessdrills/drills';
import { signedIn, type Called, type ServiceContext } from '@chessdrills/runtime';
import { clears, doublingsIn, noteReset } from '../domain/resets';
import { neededUnder, rulesOf } from '../domain/standings';
import { isList, TABLES } from '../domain/tables';
import type { RulesLog } from '../rules-log';
import { recordOf, scoresView } from '../views/scores';
import { tableMessage } from './messages';

export function resetCostsRpc(
  { db, clock, catchUp }: ServiceContext,
  rulesLog: RulesLog,
): Pick<RankingServiceImplementation<Called>, 'getResetCosts'> {
  return {
    async getResetCosts(_request, call) {
      const { id } = signedIn(call);
      // Unlike a page, a price must not come from a view that is behind.
      await catchUp(scoresView, id, call.signal);
      const [record, terms] = [await recordOf(db, id), await rulesLog.current()];
      const costs = (['both', ...LISTS] as const).flatMap((lists) => {
        const resets = noteReset(record.resets ?? {}, { lists, time: clock(), underRule: true });
        const touched = TABLES.filter((table) =>
          isList(table) ? listsOf(lists).includes(table) : clears(record, table, lists),
        );
        return touched.map((table) => ({
          lists: LIST_CHOICE.value(lists),
          table: tableMessage(table),
          answersNeeded: neededUnder(rulesOf(table, terms), doublingsIn({ resets }, table)),
          counts: clears(record, table, lists),
        }));
      });
      return { costs };
    },
  };
}
