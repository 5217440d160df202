import { RatingHistory, Ratings } from '@chessdrills/contracts/http';
import type { Handlers } from './handler';

export const ratingHandlers = {
  'GET /ratings': async ({ clients, caller }) => Ratings.parse(await clients.drill.getRatings({}, caller)),
  'GET /ratings/history': async ({ clients, caller }) => {
    const { drills } = await clients.drill.getRatingHistory({}, caller);
    return RatingHistory.parse({
      drills: drills.map(({ drill, points }) => ({
        drill,
        points: points.map((point) => ({ ...point, time: point.time?.toISOString() })),
      })),
    });
  },
} satisfies Handlers;
