import type { ProgressBody } from '@chessdrills/contracts/drill';
import { CardsDue, PastAnswers, ProgressReport, Today } from '@chessdrills/contracts/http';
import type { z } from 'zod';
import { uploadResults } from './practice/results';
import type { Handlers } from './handler';

export async function parseReply<Body>(schema: z.ZodType<Body>, reply: Promise<ProgressBody>): Promise<Body> {
  return schema.parse(JSON.parse((await reply).json));
}

export const progressHandlers = {
  'POST /progress/results': uploadResults,
  'GET /progress': ({ clients, caller }) => parseReply(ProgressReport, clients.progress.getProgress({}, caller)),
  'GET /progress/today': ({ clients, caller, query }) => parseReply(Today, clients.progress.getToday(query, caller)),
  'GET /progress/answers': ({ clients, caller, query }) =>
    parseReply(PastAnswers, clients.progress.listPastAnswers(query, caller)),
  'GET /games/cards': ({ clients, caller, query }) => parseReply(CardsDue, clients.progress.getCardsDue(query, caller)),
  'PATCH /games/cards/:id': ({ clients, caller, params, body }) =>
    clients.cards.dropCard({ ...params, ...body }, caller),
} satisfies Handlers;
