import { MOTIFS } from '@chessdrills/chess';
import * as z from 'zod';
import { Explanations } from '../explanations/schemas';
import { Square } from '../schemas';

export const Arrow = z.object({
  from: Square,
  to: Square,
  kind: z
    .enum(['move', 'attack', 'defence', 'xray'])
    .describe('`move` is played next. `xray` is a pin or a skewer, drawn through the front piece'),
  ply: z
    .int()
    .describe('How many moves of the line have been played where it belongs. -1 is before the move that missed a win'),
});
export type Arrow = z.infer<typeof Arrow>;

/** Why a move fails, or what is threatened. Where nothing is wrong it says why, and its line is the tempting try. */
export const Refutation = z.object({
  line: z.array(z.string()).describe("In SAN, from the opponent's move until its point is made"),
  motifs: z.array(z.enum(MOTIFS)).describe('The main one first. Empty if none is found'),
  arrows: z.array(Arrow),
  reason: z.string(),
  explanations: Explanations,
});
export type Refutation = z.infer<typeof Refutation>;
