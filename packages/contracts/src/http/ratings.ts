import { DRILL_NAMES } from '@chessdrills/drills';
import { Rating, RatingPoint } from '@chessdrills/drills/ratings/schemas';
import * as z from 'zod';

export { RatingChange, RatingPoint } from '@chessdrills/drills/ratings/schemas';

const Drill = z.enum(DRILL_NAMES);

export const Ratings = z.object({
  ratings: z
    .array(Rating.extend({ drill: Drill, answers: z.int().describe('Those that moved it') }))
    .describe('Of every drill that has one. Before any answer it is the starting rating'),
});
export type Ratings = z.infer<typeof Ratings>;

export const RatingHistory = z.object({
  drills: z
    .array(
      z.object({
        drill: Drill,
        points: z.array(RatingPoint).describe('Oldest first, and ending with the latest. A long history is thinned'),
      }),
    )
    .describe('Those with a rated answer'),
});
export type RatingHistory = z.infer<typeof RatingHistory>;
