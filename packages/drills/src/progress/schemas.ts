import { MOTIFS } from '@chessdrills/chess';
import * as z from 'zod';
import { Idea } from '../drills/count/schemas';
import { Explanations } from '../explanations/schemas';
import type { DrillName } from '../registry';
import { Role, Square } from '../schemas';
import { RETRIED_DRILLS } from './retries';
import { TRACKS } from './tracks';
import { WeakSpot } from './weak-spot-schema';

export const Track = z
  .enum(TRACKS)
  .describe('`count` is all of count the square but see ahead, of which `ranked` and the levels are parts');
const WeakIdea = Idea.nullable().describe('In count the square. Null if no idea stands out');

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

const QuestionTally = z.object({ asked: z.int(), missed: z.int() });

const ByMotif = z.object({
  advice: z.string().describe('What to make of the tallies, in English'),
  explanations: Explanations,
  tallies: z
    .array(QuestionTally.extend({ name: z.enum(MOTIFS) }))
    .describe('The latest questions of each main motif that has been met, in `safe` and `threat` together'),
  safe: QuestionTally.describe('The latest questions where nothing was wrong. A miss is a false alarm'),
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
  weakSpot: WeakIdea,
  weakSpots: z.array(WeakSpot).describe('The clearest first, and at most one for each drill'),
  misses: MissesByDrill.describe('Misses and slow answers that wait to be retried'),
  byIdea: breakdownBy(Idea),
  byPiece: breakdownBy(Role),
  bySquare: breakdownBy(Square),
  byMotif: ByMotif,
  penaltySeconds: z.number().describe("The normal list's, which the efficiencies use"),
  trends: z.array(ProgressTrend),
});
export type ProgressReport = z.infer<typeof ProgressReport>;

export const Today = z.object({
  streak: z.int().describe('Days in a row with an answer, up to today or yesterday'),
  week: z.array(z.object({ day: z.iso.date(), played: z.boolean() })).describe('Seven days, ending today'),
  weakSpot: WeakIdea,
  tasks: z
    .array(
      z.object({
        task: z
          .enum([
            'cards',
            'safeCards',
            ...RETRIED_DRILLS.map((drill) => `${drill}Misses` as const),
            'weakSpot',
            'sitting',
          ])
          .describe('`cards` is the drill `mistake`, and `safeCards` is `safe` with the focus `cards`'),
        done: z.int().describe('Questions answered today, up to 10'),
        left: z.int(),
      }),
    )
    .describe('In the order to do them. Openings that are due are not among them'),
});
export type Today = z.infer<typeof Today>;
