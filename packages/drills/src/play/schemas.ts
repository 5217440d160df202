import * as z from 'zod';
import { Level } from '../drills/count/schemas';
import { RatingChange } from '../ratings/schemas';
import { SERIES } from '../registry';

export const Series = z.enum(SERIES);

/** Each list, practice level and series has its own personal best. */
export const Category = z.enum(['normal', 'blitz', 'level1', 'level2', 'level3', 'level4', ...Series.options]);
export type Category = z.infer<typeof Category>;

export const SittingSummary = z.object({
  perfect: z.int(),
  meanSeconds: z.number(),
  meanError: z.number(),
  scores: z.array(z.object({ category: Category, efficiency: z.number(), previousBest: z.number().nullable() })),
  suggestedLevel: Level.nullable(),
  /** They take the place of the scores. */
  points: z.object({ total: z.int(), previousBest: z.int().nullable() }).optional().describe('In guess the result'),
  rating: RatingChange.optional().describe('With its change over the sitting, if any answer was rated'),
});
export type SittingSummary = z.infer<typeof SittingSummary>;
