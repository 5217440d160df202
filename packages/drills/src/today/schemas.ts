import * as z from 'zod';
import { Today } from '../progress/schemas';
import { WeakSpot } from '../progress/weak-spot-schema';
import { RatingChange } from '../ratings/schemas';
import { DRILL_NAMES } from '../registry';
import { TODAY_MINUTES, TODAY_STAGES } from './settings';

const Drill = z.enum(DRILL_NAMES);

export const TodayMinutes = z.literal(TODAY_MINUTES);

/** Where a question stands in Today. */
export const TodayPlace = z
  .object({
    stage: z.enum(TODAY_STAGES),
    answers: z.int().describe('So far'),
    spentMillis: z.int().describe('Time away from the board is not counted'),
    totalMillis: z.int().describe('The answer that reaches this is the last'),
  })
  .meta({ id: 'TodayPlace' });
export type TodayPlace = z.infer<typeof TodayPlace>;

const Due = z.object({
  cards: z.int().describe('From your own games'),
  openings: z.int(),
  misses: z.int(),
});

export const TodaySummary = z.object({
  answers: z.int(),
  right: z.int(),
  spentMillis: z.int(),
  drills: z
    .array(z.object({ drill: Drill, answers: z.int(), right: z.int(), rating: RatingChange.optional() }))
    .describe('In the order that they were first met'),
  mended: z.int().describe('Cards and misses that were due and were answered rightly'),
  tomorrow: Due.describe('What will be due by the end of tomorrow'),
});
export type TodaySummary = z.infer<typeof TodaySummary>;

export const TodayPlan = Today.pick({ streak: true, week: true }).extend({
  state: z.enum(['ready', 'underWay', 'done']),
  place: TodayPlace.optional().describe('While it is under way'),
  due: Due.describe('Now'),
  weakSpot: WeakSpot.nullable(),
  summary: TodaySummary.optional().describe('Once it is done'),
});
export type TodayPlan = z.infer<typeof TodayPlan>;

/** What the practice app keeps beside a result of Today. */
export const StoredMark = z.object({ ...TodayPlace.shape, startedAt: z.int() });
