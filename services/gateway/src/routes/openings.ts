import { OpeningsDue } from '@chessdrills/contracts/http';
import { FAILS, SIGNED_IN, type Api, type Backend } from './route';

export function openingRoutes(api: Api, { sessions }: Backend): void {
  api.get(
    '/openings/due',
    {
      schema: {
        tags: ['Openings'],
        security: SIGNED_IN,
        summary: 'How many of your cards are due, and how many are new',
        response: { 200: OpeningsDue, ...FAILS },
      },
    },
    async (request) => {
      await sessions.required(request);
      return { due: 0, fresh: 0, cards: 0, nextDue: null, answers: 0, recalled: 0, millis: 0 };
    },
  );
}
