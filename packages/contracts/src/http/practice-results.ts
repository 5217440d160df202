import type { Tagged } from '@chessdrills/drills';
import { Level } from '@chessdrills/drills/drills/count/schemas';
import type { Fields } from '@chessdrills/drills/schemas';
import * as z from 'zod';
import { ofAnyDrill } from './drills';
import { Series } from '@chessdrills/drills/play/schemas';
import { Sitting } from './sittings';

/** The year 2100. */
const LATEST_TIME = 4_102_444_800_000;

const ANY_RESULT = {
  id: z.uuid().describe('Made by the app. A result with an id that is known already is not stored again'),
  time: z
    .int()
    .min(0)
    .max(LATEST_TIME)
    .describe("When it was answered, in milliseconds since 1970, by the device's clock"),
  millis: z.int().min(0).max(3_600_000),
  fen: z.string().max(100),
  level: Level.optional(),
  series: Series.optional(),
  focus: Sitting.shape.focus,
  sittingLength: z.int().min(1).max(100).optional().describe('If its sitting was shorter than usual'),
};

/** An answer given in the practice app. It has no mark, as whoever reads it marks it again. */
export type PracticeResult = Tagged<'result'> & Fields<typeof ANY_RESULT>;
export const PracticeResult = ofAnyDrill<PracticeResult>(({ schemas }) => ({ ...ANY_RESULT, ...schemas.result })).meta({
  id: 'PracticeResult',
});
