import { cardsDueCodec, dayProgressCodec, pastAnswerCodec, progressCodec } from '@chessdrills/contracts/codecs';
import type { ProgressServiceImplementation } from '@chessdrills/contracts/drill';
import type { CardsDue } from '@chessdrills/contracts/http';
import {
  cardsDue,
  DRILLS,
  planToday,
  reportProgress,
  TRACKS,
  withoutRetired,
  withRecap,
  type Calendar,
  type DrillName,
  type Track,
} from '@chessdrills/drills';
import { cutPage, invalid, pageSizeOf, parsePageToken, signedIn, type Called, type Caller } from '@chessdrills/runtime';
import { calendarFor } from '../calendar';
import { CARDS_DEADLINE_MILLIS, listCards } from '../cards/own-cards';
import { schedulesOf } from '../cards/schedules';
import type { DrillContext } from '../context';
import { currentRules } from '../views/rules';
import { currentHistory, currentProgress } from './view';

export function progressRpc(context: DrillContext): ProgressServiceImplementation<Called> {
  const { db, clock, players, inPlay } = context;

  const progressOf = async (playerId: string, tracks?: Track[]) =>
    withoutRetired(await currentProgress(context, playerId, tracks), await inPlay.retired());

  async function cardsDueFor({ id, token }: Caller, dayOf: Calendar, deadlineMillis?: number): Promise<CardsDue> {
    const list = await listCards(context.clients, { token, deadlineMillis });
    const schedules = list.entries.length > 0 ? await schedulesOf(context, id) : new Map();
    return cardsDue(list, schedules, { now: clock(), dayOf, retired: await inPlay.retired() });
  }

  return {
    async getProgress(_request, call) {
      const progress = await progressOf(signedIn(call).id, [...TRACKS]);
      const { normal } = await currentRules(db);
      return progressCodec.encode(reportProgress(progress, normal.penaltyMillis));
    },

    async getToday({ timeZone }, call) {
      const [caller, calendar] = [signedIn(call), calendarFor(timeZone)];
      const cards = await cardsDueFor(caller, calendar, CARDS_DEADLINE_MILLIS).catch(() => undefined);
      const { sitting } = await players.load(caller.id);
      return dayProgressCodec.encode(planToday(await progressOf(caller.id), calendar, clock(), sitting, cards));
    },

    getCardsDue: async ({ timeZone }, call) =>
      cardsDueCodec.encode(await cardsDueFor(signedIn(call), calendarFor(timeZone))),

    async listPastAnswers(request, call) {
      const { id } = signedIn(call);
      const [drill, before, size] = [request.drill, parsePageToken(request.pageToken), pageSizeOf(request)];
      if (drill && !Object.hasOwn(DRILLS, drill)) throw invalid('INVALID_DRILL', 'There is no such drill.');
      const rows = await currentHistory(context, id, {
        drill: drill as DrillName | undefined,
        before,
        limit: size + 1,
      });
      const page = cutPage(rows, size, ({ version }) => version);
      return {
        answers: page.rows.map(({ version, answer }) => pastAnswerCodec.encode({ ...withRecap(answer), version })),
        nextPageToken: page.nextPageToken,
      };
    },
  };
}
