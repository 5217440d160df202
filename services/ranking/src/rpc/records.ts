import { rulesMessage } from '@chessdrills/contracts/list-rules';
import type { RankingAdminServiceImplementation } from '@chessdrills/contracts/ranking';
import { LIST, LIST_CHOICE } from '@chessdrills/contracts/spellings';
import { listsOf, type List } from '@chessdrills/drills';
import {
  asOperator,
  existingMember,
  cutPage,
  pageSizeOf,
  parsePageToken,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { and, desc, eq, lt } from 'drizzle-orm';
import type { RulesLog } from '../rules-log';
import { answers, strikes } from '../schema';
import { catchUpWith } from '../views/all';
import { RankedList } from '../views/lists';
import { recordOf } from '../views/scores';
import { flagMessage, periodMessage, standingMessage, tableMessage } from './messages';

export function recordsRpc(
  context: ServiceContext,
  rulesLog: RulesLog,
): Pick<RankingAdminServiceImplementation<Called>, 'getMemberRecord' | 'listAnswers' | 'listStrikes'> {
  const { db } = context;

  /** The member whom an operator asks about, with the views brought up to date for them. */
  async function memberIn(request: { playerId: string }, call: Called): Promise<string> {
    asOperator(call);
    const playerId = await existingMember(context, request);
    await catchUpWith(context, playerId);
    return playerId;
  }

  return {
    async getMemberRecord(request, call) {
      const playerId = await memberIn(request, call);
      const [record, rules] = [await recordOf(db, playerId), await rulesLog.current()];
      const on = async (list: List) => {
        const ranked = await RankedList.open(context, list, rules);
        const standing = await standingMessage(db, playerId, rules[list], await ranked.standingOf(playerId));
        return { rules: rulesMessage(rules[list]), total: await ranked.total(), standing };
      };
      return {
        normal: await on('normal'),
        blitz: await on('blitz'),
        unlisted: record.unlisted,
        flag: record.flag ? flagMessage(playerId, record.flag, rules) : undefined,
      };
    },

    async listAnswers(request, call) {
      const playerId = await memberIn(request, call);
      const [before, size] = [parsePageToken(request.pageToken), pageSizeOf(request)];
      const record = await recordOf(db, playerId);
      const rows = await db
        .select()
        .from(answers)
        .where(and(eq(answers.playerId, playerId), before ? lt(answers.version, before) : undefined))
        .orderBy(desc(answers.version))
        .limit(size + 1);
      const { rows: page, nextPageToken } = cutPage(rows, size, ({ version }) => version);
      return {
        answers: page.map((answer) => ({
          ...answer,
          time: new Date(answer.time),
          lists: LIST_CHOICE.value(answer.lists),
          struck: answer.strikes > 0,
          table: answer.table ? tableMessage(answer.table) : undefined,
          points: answer.points ?? undefined,
          resetOn: listsOf(answer.lists)
            .filter((list) => answer.version < record[list].resetAt)
            .map(LIST.value),
        })),
        nextPageToken,
      };
    },

    async listStrikes(request, call) {
      const playerId = await memberIn(request, call);
      const [before, size] = [parsePageToken(request.pageToken), pageSizeOf(request)];
      const rows = await db
        .select()
        .from(strikes)
        .where(and(eq(strikes.playerId, playerId), before ? lt(strikes.version, before) : undefined))
        .orderBy(desc(strikes.version))
        .limit(size + 1);
      const { rows: page, nextPageToken } = cutPage(rows, size, ({ version }) => version);
      return {
        strikes: page.map((strike) => ({
          ...strike,
          time: new Date(strike.time),
          period: periodMessage(strike.firstAnswerAt, strike.lastAnswerAt),
          undoTime: strike.undoneAt === null ? undefined : new Date(strike.undoneAt),
        })),
        nextPageToken,
      };
    },
  };
}
