import { inject } from '@angular/core';
import type { LocalRoutes } from '../shared/local-route';
import { Examiner } from './examiner';

export function questionRoutes(examiner = inject(Examiner)): LocalRoutes {
  return {
    'POST /questions': ({ body }) => examiner.ask(body),
    'POST /questions/:id/answer': ({ params, body }) => examiner.answer(params.id, body),
    'GET /questions/:id/game': ({ params }) => examiner.game(params.id),
  };
}
