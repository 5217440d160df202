import { z } from 'zod';
import { Square } from './drills/common';
import { GivenCounts, Level } from './drills/count';
import { Distance, Result } from './drills/result';
import { Series, Sitting } from './sittings';

const San = z.string().max(10);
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
};

const SQUARES = { ...ANY_RESULT, asked: z.array(Square).min(1).max(64), given: GivenCounts };

/** An answer given in the practice app. It has no mark, as whoever reads it marks it again. */
export const PracticeResult = z
  .discriminatedUnion('drill', [
    z.object({ drill: z.literal('count'), ...SQUARES }),
    z.object({ drill: z.literal('board'), ...SQUARES }),
    z.object({ drill: z.literal('hanging'), ...ANY_RESULT, given: z.array(Square).max(64) }),
    z.object({ drill: z.literal('result'), ...ANY_RESULT, distance: Distance, result: Result, given: Result }),
    z.object({ drill: z.literal('opening'), ...ANY_RESULT, prepared: z.array(San).min(1).max(100), given: San }),
  ])
  .meta({ id: 'PracticeResult' });
export type PracticeResult = z.infer<typeof PracticeResult>;
