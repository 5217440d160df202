import * as z from 'zod';
import { Level } from '@chessdrills/drills/drills/count/schemas';
import { Series } from '@chessdrills/drills/play/schemas';

export const ListChoice = z.enum(['both', 'normal', 'blitz', 'none']);

export const Sitting = z
  .object({
    lists: ListChoice,
    level: Level.nullable(),
    errors: z.array(z.int()).describe('The error of each scored answer so far'),
    millis: z.int(),
    length: z.int().describe('How many questions it has'),
    series: Series.optional().describe('Left out for count the square, except in see ahead'),
    focus: z.enum(['misses', 'weakSpot', 'position', 'cards', 'myLevel', 'set']).optional(),
    points: z.int().optional().describe('Earned so far, in guess the result'),
  })
  .meta({ id: 'Sitting' });
export type Sitting = z.infer<typeof Sitting>;
