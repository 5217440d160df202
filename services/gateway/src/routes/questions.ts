import { present } from '@chessdrills/contracts/present';
import { answerMessage, askMessage, questionBody, verdictBody } from './drill-bodies';
import type { Handlers } from './handler';

export const questionHandlers = {
  'POST /questions': async ({ clients, caller, body }) => {
    const ask = askMessage(body);
    return questionBody(await clients.drill.askQuestion(ask, caller));
  },

  'POST /questions/:id/answer': async ({ clients, caller, params, body }) => {
    const answer = { questionId: params.id, answer: answerMessage(body) };
    return verdictBody(await clients.drill.answerQuestion(answer, caller));
  },

  'GET /questions/:id/game': async ({ clients, caller, params }) => {
    const question = { questionId: params.id };
    const { game, ply } = await clients.drill.getQuestionGame(question, caller);
    return { ...present(game), ply };
  },
} satisfies Handlers;
