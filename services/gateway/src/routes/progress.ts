import type * as proto from '@chessdrills/contracts/drill';
import { PastAnswers, ProgressReport, Today } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { FOCUS, IDEA } from '@chessdrills/contracts/spellings';
import { uploadResults } from './practice/results';
import type { Handlers } from './handler';

const timed = <T extends { time?: Date }>(message: T) => ({ ...message, time: present(message.time).toISOString() });

function reportBody({ weakSpot, trends, ...report }: proto.GetProgressResponse) {
  return ProgressReport.parse({
    ...report,
    weakSpot: IDEA.find(weakSpot) ?? null,
    trends: trends.map(({ form, earlierForm, latest, overall, ...trend }) => ({
      ...trend,
      form: timed(present(form)),
      earlierForm: earlierForm && timed(earlierForm),
      latest: latest.map(timed),
      overall: overall.map(timed),
    })),
  });
}

export const progressHandlers = {
  'POST /progress/results': uploadResults,

  'GET /progress': async ({ clients, caller }) => reportBody(await clients.progress.getProgress({}, caller)),

  'GET /progress/today': async ({ clients, caller, query }) => {
    const today = await clients.progress.getToday(query, caller);
    return Today.parse({ ...today, weakSpot: IDEA.find(today.weakSpot) ?? null });
  },

  'GET /progress/answers': async ({ clients, caller, query }) => {
    const page = await clients.progress.listPastAnswers(query, caller);
    return PastAnswers.parse({
      answers: page.answers.map((answer) => ({ ...timed(answer), focus: FOCUS.find(answer.focus) })),
      nextPageToken: page.nextPageToken || null,
    });
  },
} satisfies Handlers;
