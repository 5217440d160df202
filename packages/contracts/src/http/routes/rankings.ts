import { PageQuery, PointsTable, PracticeStanding, Ranking } from '..';
import type { Routes } from '../route';

const common = { access: 'anyone', reads: ['play', 'fairPlay', 'membership', 'accounts'] } as const;

const list = (name: string) => ({
  ...common,
  summary: `A page of the ${name} list`,
  query: PageQuery,
  response: Ranking,
});

const pointsTable = (distance: number) => ({
  ...common,
  summary: `A page of the points table for guessing the result ${distance} moves before the end`,
  query: PageQuery,
  response: PointsTable,
});

export const RANKING_ROUTES = {
  'GET /rankings/normal': list('normal'),
  'GET /rankings/blitz': list('blitz'),
  'GET /rankings/result5': pointsTable(5),
  'GET /rankings/result10': pointsTable(10),
  'GET /rankings/practice': {
    ...common,
    summary: 'The efficiency of your latest practice, and where it would rank',
    access: 'session',
    response: PracticeStanding,
  },
} satisfies Routes;
