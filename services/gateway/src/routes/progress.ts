import type * as proto from '@chessdrills/contracts/drill';
import { PastAnswers, PastAnswersQuery, ProgressReport, Today, TodayQuery } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { FOCUS, IDEA } from '@chessdrills/contracts/spellings';
import { resultRoutes } from './practice/results';
import { FAILS, SIGNED_IN, type Api, type Backend } from './route';

// Protobuf has plain strings where the routes have closed sets; each route's response schema checks them.

const timed = <T extends { time?: Date }>(message: T) => ({ ...message, time: present(message.time).toISOString() });

function reportBody({ weakSpot, countMisses, hangingMisses, trends, ...report }: proto.GetProgressResponse) {
  return {
    ...report,
    weakSpot: IDEA.find(weakSpot) ?? null,
    misses: { count: countMisses, hanging: hangingMisses },
    trends: trends.map(({ form, earlierForm, latest, overall, ...trend }) => ({
      ...trend,
      form: timed(present(form)),
      earlierForm: earlierForm && timed(earlierForm),
      latest: latest.map(timed),
      overall: overall.map(timed),
    })),
  } as ProgressReport;
}

export function progressRoutes(api: Api, backend: Backend): void {
  const { clients, sessions } = backend;
  const common = { tags: ['Progress'], security: SIGNED_IN };
  resultRoutes(api, backend, { path: '/progress/results', common, caller: (request) => sessions.required(request) });

  api.get(
    '/progress',
    {
      schema: {
        ...common,
        summary: 'Your trends, your errors by idea, piece and square, and what to train',
        response: { 200: ProgressReport, ...FAILS },
      },
    },
    async (request) => reportBody(await clients.progress.getProgress({}, await sessions.required(request))),
  );

  api.get(
    '/progress/today',
    {
      schema: {
        ...common,
        summary: 'Your streak, and what is left to do today',
        querystring: TodayQuery,
        response: { 200: Today, ...FAILS },
      },
    },
    async (request) => {
      const today = await clients.progress.getToday(request.query, await sessions.required(request));
      return { ...today, weakSpot: IDEA.find(today.weakSpot) ?? null } as Today;
    },
  );

  api.get(
    '/progress/answers',
    {
      schema: {
        ...common,
        summary: 'Your latest answers, newest first: up to 200 of each drill',
        querystring: PastAnswersQuery,
        response: { 200: PastAnswers, ...FAILS },
      },
    },
    async (request) => {
      const page = await clients.progress.listPastAnswers(request.query, await sessions.required(request));
      return {
        answers: page.answers.map((answer) => ({ ...timed(answer), focus: FOCUS.find(answer.focus) })),
        nextPageToken: page.nextPageToken || null,
      } as PastAnswers;
    },
  );
}
