import * as z from 'zod';
import { Category, Series } from '@chessdrills/drills/play/schemas';
import { ListChoice, Sitting } from './sittings';

export const PlayerRecord = z
  .object({
    defaultLists: ListChoice,
    personalBests: z.partialRecord(Category, z.number()).describe("The best sitting's efficiency, in seconds"),
    bestPoints: z.partialRecord(Series, z.int()).describe("The best sitting's points in guess the result"),
    sitting: Sitting.nullable().describe('The unfinished sitting, if there is one'),
    openRanked: z
      .object({ id: z.string(), lists: ListChoice, series: Series.optional(), remainingMillis: z.int() })
      .nullable()
      .describe('A ranked question whose clock is running'),
  })
  .meta({ id: 'PlayerRecord' });
export type PlayerRecord = z.infer<typeof PlayerRecord>;

export const DefaultLists = z.object({ lists: ListChoice });

// Strict, so that a misspelt key cannot reset both lists.
export const Reset = z.strictObject({ lists: z.enum(['both', 'normal', 'blitz']).default('both') });
