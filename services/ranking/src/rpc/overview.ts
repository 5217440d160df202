import type { RankingAdminServiceImplementation } from '@chessdrills/contracts/ranking';
import {
  asOperator,
  lastDays,
  nextPageTokenAt,
  pageSizeOf,
  parsePageToken,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { and, isNotNull, not } from 'drizzle-orm';
import { FLAG_RULE } from '../domain/flags';
import type { RulesLog } from '../rules-log';
import { players } from '../schema';
import { activityOn } from '../views/activity';
import { allFilled } from '../views/all';
import { flagMessage } from './messages';

/** What operators see across all members. */
export function overviewRpc(
  context: ServiceContext,
  rulesLog: RulesLog,
): Pick<RankingAdminServiceImplementation<Called>, 'listFlags' | 'getActivity'> {
  const { db, clock } = context;
  return {
    async listFlags(request, call) {
      asOperator(call);
      const offset = parsePageToken(request.pageToken);
      await allFilled(context);
      const awaitsReview = and(isNotNull(players.flaggedAt), not(players.unlisted));
      const page = await db
        .select()
        .from(players)
        .where(awaitsReview)
        .orderBy(players.flaggedAt, players.playerId)
        .offset(offset)
        .limit(pageSizeOf(request));
      const total = await db.$count(players, awaitsReview);
      const terms = await rulesLog.current();
      return {
        flags: page.flatMap(({ playerId, record: { flag } }) => (flag ? flagMessage(playerId, flag, terms) : [])),
        total,
        nextPageToken: nextPageTokenAt(offset + page.length, total),
        rule: FLAG_RULE,
      };
    },

    async getActivity({ days }, call) {
      asOperator(call);
      await allFilled(context);
      return activityOn(db, lastDays(days, clock()));
    },
  };
}
