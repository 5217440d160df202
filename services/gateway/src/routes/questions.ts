import { answerCodec, exerciseCodec, questionCodec, verdictCodec } from '@chessdrills/contracts/codecs';
import { present } from '@chessdrills/contracts/present';
import { LIST_CHOICE } from '@chessdrills/contracts/spellings';
import { askDeadline } from '../ask-deadline';
import type { Handlers } from './handler';

export const questionHandlers = {
  'POST /questions': async ({ clients, caller, body }) => {
    const ask = { exercise: exerciseCodec.encode(body), lists: body.lists && LIST_CHOICE.value(body.lists) };
    const { question } = await clients.drill.askQuestion(ask, { ...caller, ...askDeadline(ask.exercise) });
    return questionCodec.decode(present(question));
  },

  'POST /questions/:id/answer': async ({ clients, caller, params, body }) => {
    const answer = { questionId: params.id, answer: answerCodec.encode(body) };
    return verdictCodec.decode(present((await clients.drill.answerQuestion(answer, caller)).verdict));
  },

  'GET /questions/:id/game': async ({ clients, caller, params }) => {
    const { game, ply } = await clients.drill.getQuestionGame({ questionId: params.id }, caller);
    return { ...present(game), ply };
  },
} satisfies Handlers;
