import type { LocalRoutes } from '../backend/local-route';
import { injectQuestions } from './device';

export function questionRoutes(questions = injectQuestions()): LocalRoutes {
  return {
    'POST /questions': ({ body }) => questions.ask(body),
    'POST /questions/:id/answer': ({ params, body }) => questions.answer(params.id, body),
    'GET /questions/:id/game': ({ params }) => questions.game(params.id),
    'GET /today': ({ query }) => questions.today(query?.timeZone),
    'POST /today/questions': ({ body }) => questions.askToday(body),
  };
}
