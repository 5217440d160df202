import { SERIES } from '@chessdrills/drills';
import * as z from 'zod';
import { Level } from '@chessdrills/drills/drills/count/schemas';

export const ListChoice = z.enum(['both', 'normal', 'blitz', 'none']);
export const Series = z.enum(SERIES);
export const Category = z.enum(['normal', 'blitz', 'level1', 'level2', 'level3', 'level4', ...Series.options]);

export const Sitting = z
  .object({
    lists: ListChoice,
    level: Level.nullable(),
    errors: z.array(z.int()).describe('The error of each scored answer so far'),
    millis: z.int(),
    length: z.int().describe('How many questions it has'),
    series: Series.optional().describe('Left out for count the square'),
    focus: z.enum(['misses', 'weakSpot', 'position']).optional(),
    points: z.int().optional().describe('Earned so far, in guess the result'),
  })
  .meta({ id: 'Sitting' });
export type Sitting = z.infer<typeof Sitting>;

export const SittingSummary = z.object({
  perfect: z.int(),
  meanSeconds: z.number(),
  meanError: z.number(),
  scores: z.array(z.object({ category: Category, efficiency: z.number(), previousBest: z.number().nullable() })),
  suggestedLevel: Level.nullable(),
  points: z.object({ total: z.int(), previousBest: z.int().nullable() }).optional().describe('In guess the result'),
});
export type SittingSummary = z.infer<typeof SittingSummary>;
