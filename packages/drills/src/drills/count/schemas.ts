import * as z from 'zod';
import { Explanations } from '../../explanations/schemas';
import { Color, Role, San, Square } from '../../schemas';
import { IDEAS, LEVELS, SEE_AHEAD } from './question';

export const Level = z.literal(LEVELS);
export const Idea = z.enum(IDEAS);
const Count = z.int().min(0).max(16);
const Counts = z.object({ white: Count, black: Count });

/** One piece that bears on a square, whether it counts there or not. */
export const PieceReason = z.object({
  from: Square,
  color: Color,
  role: Role,
  counts: z.boolean(),
  /** The idea that decided it. */
  idea: Idea,
  involved: z.array(Square).describe('Where the other pieces in the reason stand'),
  reason: z.string(),
  explanations: Explanations,
});
export type PieceReason = z.infer<typeof PieceReason>;

export const SquareSolution = Counts.extend({
  square: Square,
  given: Counts.describe('Zeros after a timeout'),
  ideas: z.array(Idea),
  plain: Counts.optional().describe(
    'On a whole board, the count by levels 1 to 3 alone if it differs. It is accepted too',
  ),
  pieces: z.array(PieceReason),
  reason: z
    .string()
    .describe('Why a plain count is accepted, and who wins the exchange on an occupied square. May be empty'),
  explanations: Explanations,
});
export type SquareSolution = z.infer<typeof SquareSolution>;

const GivenCounts = z.record(Square, Counts);

/** What count the square and whole board have in common. */
export const SQUARE_SCHEMAS = {
  prompt: { squares: z.array(Square) },
  answer: { counts: GivenCounts.describe('On a whole board, a square that is left out is zeros') },
  solution: { solution: z.array(SquareSolution) },
  result: { asked: z.array(Square).min(1).max(64), given: GivenCounts },
};

export const SCHEMAS = {
  ...SQUARE_SCHEMAS,
  options: {
    level: Level.optional().describe('The practice level, 1 if left out. Ranked questions have none'),
    seeAhead: z
      .literal(SEE_AHEAD)
      .optional()
      .describe("Show the position this many moves early, where a move is one side's. It is always practice"),
  },
  prompt: {
    ...SQUARE_SCHEMAS.prompt,
    leadUpFen: z.string().optional().describe('In see ahead, the position to show. `fen` is the one that is counted'),
    leadUp: z.array(z.string()).optional().describe('In see ahead, the moves from `leadUpFen` to `fen`, in SAN'),
  },
  result: {
    ...SQUARE_SCHEMAS.result,
    leadUpFen: z.string().max(100).optional(),
    leadUp: z.array(San).min(1).max(SEE_AHEAD.length).optional(),
  },
};
