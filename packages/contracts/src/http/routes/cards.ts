import { CardChange, CardsDue, CardState, IdParams, TodayQuery } from '..';
import type { Routes } from '../route';

export const CARD_ROUTES = {
  'GET /games/cards': {
    access: 'session',
    scope: 'drills',
    summary: 'How many of the cards from your games are due, new and dropped',
    query: TodayQuery,
    response: CardsDue,
    reads: ['games', 'play'],
  },
  'PATCH /games/cards/:id': {
    access: 'session',
    scope: 'drills',
    summary: 'Drop a card or restore it, along with any of the same position',
    params: IdParams,
    body: CardChange,
    response: CardState,
    touches: ['games'],
  },
} satisfies Routes;
