import { RatingHistory, Ratings } from '..';
import type { Routes } from '../route';

export const RATING_ROUTES = {
  'GET /ratings': {
    access: 'session',
    scope: 'drills',
    summary: 'Your rating in each drill',
    response: Ratings,
    reads: ['play'],
  },
  'GET /ratings/history': {
    access: 'session',
    scope: 'drills',
    summary: 'Your ratings over time',
    response: RatingHistory,
    reads: ['play'],
  },
} satisfies Routes;
