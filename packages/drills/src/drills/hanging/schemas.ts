import * as z from 'zod';
import { Explanations } from '../../explanations/schemas';
import { EngineName, Square } from '../../schemas';

export const PieceExchange = z.object({
  square: Square,
  hanging: z.boolean().describe('By the exchange on its square'),
  ticked: z.boolean(),
  gain: z.int().describe('What its opponent comes out with, in pawns'),
  captures: z
    .array(z.object({ from: Square, san: z.string(), fen: z.string().describe('The position after it') }))
    .describe('The best for both sides; for a piece that is safe, the best try'),
  doubt: z
    .object({
      kind: z.enum(['trap', 'tactic']).describe('`trap` if it cannot really be won, and `tactic` if it can after all'),
      moves: z.array(z.object({ from: Square, to: Square, san: z.string(), fen: z.string() })),
    })
    .optional()
    .describe('The engine disagrees with the exchange, so either answer is right. Never in a position from a library'),
  reason: z.string(),
  explanations: Explanations,
});
export type PieceExchange = z.infer<typeof PieceExchange>;

const Ticked = z.array(Square).max(64);

export const SCHEMAS = {
  options: {},
  prompt: {},
  answer: { hanging: Ticked.describe('Empty says that nothing hangs') },
  solution: { pieces: z.array(PieceExchange).describe('Those that hang, were ticked or are in doubt, mistakes first') },
  result: { given: Ticked, doubtful: Ticked.optional(), engine: EngineName.optional() },
};
