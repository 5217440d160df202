import * as z from 'zod';
import { Explanations } from '../../explanations/schemas';
import { Color, Role, Square } from '../../schemas';
import { IDEAS, LEVELS } from './question';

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
  pieces: z.array(PieceReason),
});
export type SquareSolution = z.infer<typeof SquareSolution>;

const GivenCounts = z.record(Square, Counts);

export const SCHEMAS = {
  options: { level: Level.optional().describe('The practice level, 1 if left out. Ranked questions have none') },
  prompt: { squares: z.array(Square) },
  answer: { counts: GivenCounts.describe('On a whole board, a square that is left out is zeros') },
  solution: { solution: z.array(SquareSolution) },
  result: { asked: z.array(Square).min(1).max(64), given: GivenCounts },
};
