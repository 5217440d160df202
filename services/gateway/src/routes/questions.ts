import { Answer, Game, Question, QuestionRequest, Verdict } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { z } from 'zod';
import { answerMessage, askMessage, questionBody, verdictBody } from './drill-bodies';
import { FAILS, SIGNED_IN, type Api, type Backend } from './route';

export function questionRoutes(api: Api, { clients, sessions }: Backend): void {
  const common = { tags: ['Questions'], security: SIGNED_IN };
  const params = z.object({ id: z.string() });

  api.post(
    '/questions',
    {
      config: { repeatable: true },
      schema: {
        ...common,
        summary: 'Open a question, or get the open ranked one',
        body: QuestionRequest,
        response: { 200: Question, ...FAILS },
      },
    },
    async (request) => {
      const ask = askMessage(request.body);
      return questionBody(await clients.drill.askQuestion(ask, await sessions.required(request)));
    },
  );

  api.post(
    '/questions/:id/answer',
    {
      config: { repeatable: true },
      schema: {
        ...common,
        summary: 'Answer. A repeat counts once and gets the same verdict',
        params,
        body: Answer,
        response: { 200: Verdict, ...FAILS },
      },
    },
    async (request) => {
      const answer = { questionId: request.params.id, answer: answerMessage(request.body) };
      return verdictBody(await clients.drill.answerQuestion(answer, await sessions.required(request)));
    },
  );

  api.get(
    '/questions/:id/game',
    {
      schema: { ...common, summary: 'The game behind an answered question', params, response: { 200: Game, ...FAILS } },
    },
    async (request) => {
      const question = { questionId: request.params.id };
      const { game, ply } = await clients.drill.getQuestionGame(question, await sessions.required(request));
      return { ...present(game), ply };
    },
  );
}
