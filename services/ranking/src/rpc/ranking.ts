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
import { TABLES, type Table } from '../domain/tables';
import type { RulesLog } from '../rules-log';
import { catchUpWith } from '../views/all';
import { ListSizes } from '../views/list-sizes';
import { delayedAmong, RankedList } from '../views/lists';
import { recordOf } from '../views/scores';
import { listIn, pointsMessage, scoreMessage, standingMessage } from './messages';

const NOBODY = '00000000-0000-0000-0000-000000000000';

export function rankingRpc(context: ServiceContext, rulesLog: RulesLog): RankingServiceImplementation<Called> {
  const { db, clock } = context;
  const sizes = new ListSizes();

  async function readPage(table: Table, request: { pageSize: number; pageToken: string }, { caller }: Called) {
    const [offset, size] = [parsePageToken(request.pageToken), pageSizeOf(request)];
    if (caller) await catchUpWith(context, caller.id);
    const terms = await rulesLog.current();
    const ranked = await RankedList.open(context, table, terms);
    const { rows, nextPageToken } = cutPage(await ranked.page(offset, size + 1), size, () => offset + size);
    const own = caller && { playerId: caller.id, ...(await ranked.standingOf(caller.id)) };
    // A count that is reused may be behind what this page shows.
    const total = Math.max(await sizes.of(ranked), own?.rank ?? 0, rows.length && offset + rows.length);
    const entries = rows.map(({ playerId, ...score }, index) => ({ rank: offset + index + 1, playerId, score }));
    return { terms, minAnswers: ranked.rules.minAnswers, entries, total, nextPageToken, own };
  }

  async function placeOn(list: List, playerId: string, totals: Totals) {
    const terms = await rulesLog.current();
    const ranked = await RankedList.open(context, list, terms);
    return {
      efficiency: efficiency(totals, terms[list].penaltyMillis),
      rank: await ranked.rankOf(playerId, { ...totals, points: 0, reachedAt: clock() }),
      total: 1 + (await ranked.totalWithout(playerId)),
    };
  }

  return {
    async getRanking(request, call) {
      const list = listIn(request);
      const { terms, entries, total, nextPageToken, own } = await readPage(list, request, call);
      const delayed = await delayedAmong(
        db,
        entries.map(({ playerId }) => playerId),
      );
      return {
        rules: rulesMessage(terms[list]),
        entries: entries.map((entry) => ({
          ...entry,
          score: scoreMessage(entry.score, terms[list]),
          delayed: delayed.has(entry.playerId),
        })),
        total,
        nextPageToken,
        own: own && (await standingMessage(db, own.playerId, list, terms[list], own)),
      };
    },

    async getPointsTable(request, call) {
      const table = TABLES.find((known) => known === `result${request.distance}`);
      if (!table) throw invalid('INVALID_DISTANCE', 'The distance must be 5 or 10.');
      const { minAnswers, entries, total, nextPageToken, own } = await readPage(table, request, call);
      return {
        minGuesses: minAnswers,
        entries: entries.map((entry) => ({ ...entry, score: pointsMessage(entry.score) })),
        total,
        nextPageToken,
        own: own && { rank: own.rank, score: own.score && pointsMessage(own.score) },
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
      return placeOn('normal', NOBODY, { answers: 1, millis: 1000 * meanSeconds, error: meanError });
    },
  };
}
