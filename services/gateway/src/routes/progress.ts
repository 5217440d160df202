import { cardsDueCodec, dayProgressCodec, pastAnswerCodec, progressCodec } from '@chessdrills/contracts/codecs';
import { uploadResults } from './practice/results';
import type { Handlers } from './handler';

export const progressHandlers = {
  'POST /progress/results': uploadResults,
  'GET /progress': async ({ clients, caller }) => progressCodec.decode(await clients.progress.getProgress({}, caller)),
  'GET /progress/today': async ({ clients, caller, query }) =>
    dayProgressCodec.decode(await clients.progress.getToday(query, caller)),
  'GET /progress/answers': async ({ clients, caller, query }) => {
    const { answers, nextPageToken } = await clients.progress.listPastAnswers(query, caller);
    return { answers: answers.map(pastAnswerCodec.decode), nextPageToken: nextPageToken || null };
  },
  'GET /games/cards': async ({ clients, caller, query }) =>
    cardsDueCodec.decode(await clients.progress.getCardsDue(query, caller)),
  'PATCH /games/cards/:id': ({ clients, caller, params, body }) =>
    clients.cards.dropCard({ ...params, ...body }, caller),
} satisfies Handlers;
