import { DRILL_NAMES, RETRIED_DRILLS, TRACKS, type DrillName } from '@chessdrills/drills';
import * as z from 'zod';
import { NextPageToken, PageQuery } from './common';
import { Explanations } from '@chessdrills/drills/explanations/schemas';
import { Role, Square } from '@chessdrills/drills/schemas';
import { Idea } from '@chessdrills/drills/drills/count/schemas';
import { Sitting } from './sittings';

const Drill = z.enum(DRILL_NAMES);
const Track = z.enum(TRACKS).describe('`count` is all of count the square, of which `ranked` and the levels are parts');
const WeakSpot = Idea.nullable().describe('Null if no idea stands out');

const MissesByDrill: z.ZodType<Misses, Misses> = z.object(
  Object.fromEntries(RETRIED_DRILLS.map((drill) => [drill, z.int()])),
);
type Misses = Partial<Record<DrillName, number>>;

const breakdownBy = <Name extends z.ZodType<string>>(name: Name) =>
  z.object({
    advice: z.string().describe('What to make of the tallies, in English'),
    explanations: Explanations,
    tallies: z
      .array(z.object({ name, squares: z.int(), missed: z.int(), meanError: z.number() }))
      .describe('The latest squares of each kind that has been met'),
  });

export const TrendPoint = z
  .object({
    time: z.iso.datetime().describe('Of its last answer'),
    answers: z.int(),
    perfect: z.int(),
    meanSeconds: z.number(),
    meanError: z.number(),
    efficiency: z.number().describe('In seconds'),
    meanPoints: z.number().describe('0 except in guess the result'),
  })
  .meta({ id: 'TrendPoint' });
export type TrendPoint = z.infer<typeof TrendPoint>;

export const ProgressTrend = z.object({
  track: Track,
  answers: z.int().describe('Without retries and positions of your own'),
  form: TrendPoint.describe('The latest answers'),
  earlierForm: TrendPoint.optional().describe('Those before them, once there are enough'),
  latest: z.array(TrendPoint).describe('Up to 30 points, oldest first'),
  overall: z.array(TrendPoint).describe('Every answer, in up to 40 points'),
});
export type ProgressTrend = z.infer<typeof ProgressTrend>;

export const ProgressReport = z.object({
  answers: z.int().describe('In all drills'),
  weakSpot: WeakSpot,
  misses: MissesByDrill.describe('Misses and slow answers that wait to be retried'),
  byIdea: breakdownBy(Idea),
  byPiece: breakdownBy(Role),
  bySquare: breakdownBy(Square),
  penaltySeconds: z.number().describe("The normal list's, which the efficiencies use"),
  trends: z.array(ProgressTrend),
});
export type ProgressReport = z.infer<typeof ProgressReport>;

export const TodayQuery = z.object({
  timeZone: z.string().max(64).default('UTC').describe('An IANA name, such as Europe/London'),
});

export const Today = z.object({
  streak: z.int().describe('Days in a row with an answer, up to today or yesterday'),
  week: z.array(z.object({ day: z.iso.date(), played: z.boolean() })).describe('Seven days, ending today'),
  weakSpot: WeakSpot,
  tasks: z
    .array(
      z.object({
        task: z.enum([...RETRIED_DRILLS.map((drill) => `${drill}Misses` as const), 'weakSpot', 'sitting']),
        done: z.int().describe('Questions answered today, up to 10'),
        left: z.int(),
      }),
    )
    .describe('In the order to do them. Openings that are due are not among them'),
});
export type Today = z.infer<typeof Today>;

export const PastAnswersQuery = PageQuery.extend({ drill: Drill.optional().describe('Left out: every drill') });
export type PastAnswersQuery = z.infer<typeof PastAnswersQuery>;

export const PastAnswer = z.object({
  version: z.int().describe('Higher for a later answer'),
  drill: Drill,
  track: Track,
  focus: Sitting.shape.focus,
  time: z.iso.datetime(),
  fen: z.string(),
  millis: z.int(),
  error: z.int(),
  slow: z.boolean().describe('It took long enough to be retried for that alone'),
  timedOut: z.boolean(),
  right: z.array(Square).describe('The squares that were answered rightly, except on a whole board'),
  wrong: z.array(Square),
  recap: z.string().describe('What happened, in English'),
  explanations: Explanations,
});
export type PastAnswer = z.infer<typeof PastAnswer>;

export const PastAnswers = z.object({ answers: z.array(PastAnswer), nextPageToken: NextPageToken });
export type PastAnswers = z.infer<typeof PastAnswers>;
