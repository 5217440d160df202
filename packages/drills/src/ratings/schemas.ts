import * as z from 'zod';

export const Rating = z.object({
  rating: z.int(),
  deviation: z.int().describe('The true rating is within twice this of `rating`, 19 times in 20'),
  provisional: z.boolean().describe('The deviation is still too wide for the rating to say much'),
});
export type Rating = z.infer<typeof Rating>;

export const RatingChange = Rating.extend({ change: z.int() }).meta({ id: 'RatingChange' });
export type RatingChange = z.infer<typeof RatingChange>;

export const RatingPoint = z.object({ time: z.iso.datetime(), rating: z.int(), deviation: z.int() });
export type RatingPoint = z.infer<typeof RatingPoint>;
