import { inject } from '@angular/core';
import type { Answer, QuestionRequest } from '@chessdrills/contracts/http';
import type { LocalRequest, LocalRoutes } from '../shared/local-route';
import { Examiner } from './examiner';

export function questionRoutes(examiner = inject(Examiner)): LocalRoutes {
  return {
    'POST /questions': ({ body }: LocalRequest<QuestionRequest>) => examiner.ask(body),
    'POST /questions/:id/answer': ({ id, body }: LocalRequest<Answer>) => examiner.answer(id, body),
    'GET /questions/:id/game': ({ id }) => examiner.game(id),
  };
}
