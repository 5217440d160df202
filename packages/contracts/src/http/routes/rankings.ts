import {
  MemberPlaces,
  Months,
  PlacesQuery,
  PointsTable,
  PracticeStanding,
  Ranking,
  RankingQuery,
  ResetCosts,
} from '..';
import type { Routes } from '../route';

const common = {
  access: 'anyone',
  scope: 'rankings',
  reads: ['play', 'fairPlay', 'membership', 'accounts', 'preferences'],
} as const;

const MONTHS = 'While an upgrade builds the monthly editions, a request for one gets 503 `MONTHS_BEING_BUILT`.';

const list = (name: string) => ({
  ...common,
  summary: `A page of the ${name} list`,
  description: MONTHS,
  query: RankingQuery,
  response: Ranking,
});

const pointsTable = (distance: number) => ({
  ...common,
  summary: `A page of the points table for guessing the result ${distance} moves before the end`,
  description: MONTHS,
  query: RankingQuery,
  response: PointsTable,
});

export const RANKING_ROUTES = {
  'GET /rankings/normal': list('normal'),
  'GET /rankings/blitz': list('blitz'),
  'GET /rankings/result5': pointsTable(5),
  'GET /rankings/result10': pointsTable(10),
  'GET /rankings/months': { ...common, summary: 'The months that have an edition of the lists', response: Months },
  'GET /rankings/places': {
    ...common,
    summary: 'A page of the places of a member who has chosen to have a public page',
    description:
      'It is 404 `NO_PUBLIC_PAGE` alike for a member who has not, one who is listed nowhere, and an unknown name.',
    query: PlacesQuery,
    response: MemberPlaces,
  },
  'GET /rankings/reset-costs': {
    ...common,
    summary: 'How many answers you would need to be listed again, after each choice of reset',
    access: 'session',
    scope: 'none',
    response: ResetCosts,
  },
  'GET /rankings/practice': {
    ...common,
    summary: 'The efficiency of your latest practice, and where it would rank',
    access: 'session',
    scope: 'none',
    response: PracticeStanding,
  },
} satisfies Routes;
