import type * as proto from '@chessdrills/contracts/drill';
import type { PastAnswers, ProgressReport, Today } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { FOCUS, IDEA } from '@chessdrills/contracts/spellings';
import { uploadResults } from './practice/results';
import type { Handlers } from './handler';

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

export const progressHandlers = {
  'POST /progress/results': uploadResults,

  'GET /progress': async ({ clients, caller }) => reportBody(await clients.progress.getProgress({}, caller)),

  'GET /progress/today': async ({ clients, caller, query }) => {
    const today = await clients.progress.getToday(query, caller);
    return { ...today, weakSpot: IDEA.find(today.weakSpot) ?? null } as Today;
  },

  'GET /progress/answers': async ({ clients, caller, query }) => {
    const page = await clients.progress.listPastAnswers(query, caller);
    return {
      answers: page.answers.map((answer) => ({ ...timed(answer), focus: FOCUS.find(answer.focus) })),
      nextPageToken: page.nextPageToken || null,
    } as PastAnswers;
  },
} satisfies Handlers;
