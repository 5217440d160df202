import { rulesMessage } from '@chessdrills/contracts/list-rules';
import type { RankingServiceImplementation } from '@chessdrills/contracts/ranking';
import { efficiency, SITTING_LENGTH, type List, type Totals } from '@chessdrills/drills';
import {
  cutPage,
  invalid,
  pageSizeOf,
  parsePageToken,
  signedIn,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { NO_ANSWERS, plus } from '../domain/scores';
import type { RulesLog } from '../rules-log';
import { catchUpWith } from '../views/all';
import { ListSizes } from '../views/list-sizes';
import { RankedList } from '../views/lists';
import { recordOf } from '../views/scores';
import { listIn, scoreMessage, standingOn } from './messages';

const NOBODY = '00000000-0000-0000-0000-000000000000';

export function rankingRpc(context: ServiceContext, rulesLog: RulesLog): RankingServiceImplementation<Called> {
  const { db, clock } = context;
  const sizes = new ListSizes();

  async function placeOn(list: List, playerId: string, totals: Totals) {
    const rules = (await rulesLog.current())[list];
    const ranked = new RankedList(db, list, rules, clock());
    return {
      efficiency: efficiency(totals, rules.penaltyMillis),
      rank: await ranked.rankOf(playerId, { ...totals, reachedAt: clock() }),
      total: 1 + (await ranked.totalWithout(playerId)),
    };
  }

  return {
    async getRanking(request, { caller }) {
      const list = listIn(request);
      const offset = parsePageToken(request.pageToken);
      if (caller) await catchUpWith(context, caller.id);

      const rules = (await rulesLog.current())[list];
      const ranked = new RankedList(db, list, rules, clock());
      const size = pageSizeOf(request);
      const { rows: page, nextPageToken } = cutPage(await ranked.page(offset, size + 1), size, () => offset + size);
      const own = caller && (await standingOn(ranked, caller.id, await recordOf(db, caller.id)));
      // A count that is reused may be behind what this page shows.
      const total = Math.max(await sizes.of(ranked), own?.rank ?? 0, page.length && offset + page.length);
      const delayed = await ranked.delayed(page.map(({ playerId }) => playerId));
      return {
        rules: rulesMessage(rules),
        entries: page.map(({ playerId, ...totals }, index) => ({
          rank: offset + index + 1,
          playerId,
          score: scoreMessage(totals, rules),
          delayed: delayed.has(playerId),
        })),
        total,
        nextPageToken,
        own,
      };
    },

    async getPracticeStanding(_request, call) {
      const { id } = signedIn(call);
      await catchUpWith(context, id);
      const totals = (await recordOf(db, id)).practice.reduce(plus, NO_ANSWERS);
      if (totals.answers < SITTING_LENGTH) return { answers: totals.answers };

      const [normal, blitz] = [await placeOn('normal', id, totals), await placeOn('blitz', id, totals)];
      return { answers: totals.answers, normal, blitz };
    },

    async getPace({ meanSeconds, meanError }) {
      if (![meanSeconds, meanError].every((mean) => mean >= 0 && mean < Infinity)) {
        throw invalid('INVALID_PACE', 'The means must be numbers from 0 up.');
      }
      return { place: await placeOn('normal', NOBODY, { answers: 1, millis: 1000 * meanSeconds, error: meanError }) };
    },
  };
}
