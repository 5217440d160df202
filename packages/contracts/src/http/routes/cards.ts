import { CardChange, CardsDue, CardState, IdParams, TodayQuery } from '..';
import type { Routes } from '../route';

export const CARD_ROUTES = {
  'GET /games/cards': {
    access: 'session',
    summary: 'How many of the cards from your games are due, new and dropped',
    query: TodayQuery,
    response: CardsDue,
    reads: ['games', 'play'],
  },
  'PATCH /games/cards/:id': {
    access: 'session',
    summary: 'Drop a card or restore it, along with any of the same position',
    params: IdParams,
    body: CardChange,
    response: CardState,
    touches: ['games'],
  },
} satisfies Routes;
