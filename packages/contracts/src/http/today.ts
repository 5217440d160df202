import { TodayMinutes } from '@chessdrills/drills/today/schemas';
import * as z from 'zod';
import { TodayQuery } from './progress';

export { WeakSpot } from '@chessdrills/drills/progress/weak-spot-schema';
export { TodayPlace, TodayPlan, TodaySummary } from '@chessdrills/drills/today/schemas';

export const TodayRequest = z.strictObject({
  ...TodayQuery.shape,
  minutes: TodayMinutes.optional().describe('Left out: 10, or the length of the session that is under way'),
  again: z.boolean().optional().describe("Start another session if today's is done"),
});
export type TodayRequest = z.input<typeof TodayRequest>;
