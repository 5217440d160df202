import { Question, TodayPlan, TodayQuery, TodayRequest } from '..';
import type { Routes } from '../route';

export const TODAY_ROUTES = {
  'GET /today': {
    access: 'session',
    scope: 'drills',
    summary: "Today's session: what it holds, how far it has got, and its summary",
    query: TodayQuery,
    response: TodayPlan,
    reads: ['play', 'games', 'libraries', 'repertoires', 'fairPlay'],
  },
  'POST /today/questions': {
    access: 'session',
    scope: 'drills',
    summary: "Open the next question of today's session, in any drill. After the last, the reason is TODAY_DONE",
    body: TodayRequest,
    response: Question,
    repeatable: true,
    touches: ['play'],
  },
} satisfies Routes;
