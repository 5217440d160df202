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
import { editionAt } from '../domain/months';
import { NO_ANSWERS, plus } from '../domain/scores';
import { TABLES, type Table } from '../domain/tables';
import { catchUpWith } from '../views/all';
import type { Editions } from '../views/editions';
import { delayedAmong } from '../views/lists';
import { recordOf } from '../views/scores';
import { listIn, monthIn, pointsMessage, pointsStandingMessage, scoreMessage, standingMessage } from './messages';

const NOBODY = '00000000-0000-0000-0000-000000000000';

export function rankingRpc(
  context: ServiceContext,
  editions: Editions,
): Omit<RankingServiceImplementation<Called>, 'getPlaces' | 'getResetCosts'> {
  const { db, clock } = context;

  async function readPage(
    table: Table,
    request: { pageSize: number; pageToken: string; month?: string },
    { caller }: Called,
  ) {
    const [offset, size] = [parsePageToken(request.pageToken), pageSizeOf(request)];
    const month = monthIn(request, clock());
    if (caller) await catchUpWith(context, caller.id);
    const ranked = await editions.open(table, month);
    const { rows, nextPageToken } = cutPage(await ranked.page(offset, size + 1), size, () => offset + size);
    const own = caller && { playerId: caller.id, ...(await ranked.standingOf(caller.id)) };
    // A count that is reused may be behind what this page shows.
    const total = Math.max(await editions.sizes.of(ranked), own?.rank ?? 0, rows.length && offset + rows.length);
    const entries = rows.map(({ playerId, ...score }, index) => ({ rank: offset + index + 1, playerId, score }));
    return { ranked, entries, own, total, nextPageToken, edition: month ? editionAt(month, clock()) : undefined };
  }

  async function placeOn(list: List, playerId: string, totals: Totals) {
    const ranked = await editions.open(list);
    return {
      efficiency: efficiency(totals, ranked.terms[list].penaltyMillis),
      ...(await ranked.placeOf(playerId, { ...totals, points: 0, reachedAt: clock() })),
    };
  }

  return {
    async getRanking(request, call) {
      const list = listIn(request);
      const { ranked, entries, own, ...page } = await readPage(list, request, call);
      const rules = ranked.terms[list];
      const delayed = await delayedAmong(
        db,
        entries.map(({ playerId }) => playerId),
      );
      return {
        ...page,
        rules: rulesMessage(rules),
        entries: entries.map((entry) => ({
          ...entry,
          score: scoreMessage(entry.score, rules),
          delayed: delayed.has(entry.playerId),
        })),
        own: own && (await standingMessage(db, own.playerId, rules, own)),
      };
    },

    async getPointsTable(request, call) {
      const table = TABLES.find((known) => known === `result${request.distance}`);
      if (!table) throw invalid('INVALID_DISTANCE', 'The distance must be 5 or 10.');
      const { ranked, entries, own, ...page } = await readPage(table, request, call);
      return {
        ...page,
        minGuesses: ranked.rules.minAnswers,
        entries: entries.map((entry) => ({ ...entry, score: pointsMessage(entry.score) })),
        own: own && pointsStandingMessage(own),
      };
    },

    listMonths: async () => ({ months: await editions.months() }),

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
