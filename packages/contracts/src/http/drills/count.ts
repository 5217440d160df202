import { z } from 'zod';
import { Color, GivenFen, Square } from './common';

export const Level = z.literal([1, 2, 3, 4]);
export const Idea = z.enum(['direct', 'xray', 'pin', 'check', 'skewer', 'discovery', 'releasedPin', 'behindKing']);
const Count = z.int().min(0).max(16);
const Counts = z.object({ white: Count, black: Count });

export const PieceReason = z.object({
  from: Square,
  color: Color,
  role: z.enum(['pawn', 'knight', 'bishop', 'rook', 'queen', 'king']),
  counts: z.boolean(),
  idea: Idea,
  involved: z.array(Square).describe('Where the other pieces in the reason stand'),
  reason: z.string(),
});
export type PieceReason = z.infer<typeof PieceReason>;

export const SquareSolution = Counts.extend({
  square: Square,
  given: Counts.describe('Zeros after a timeout'),
  ideas: z.array(Idea),
  pieces: z.array(PieceReason),
});
export type SquareSolution = z.infer<typeof SquareSolution>;

export const GivenCounts = z.record(Square, Counts);

const SQUARES = { prompt: { squares: z.array(Square) }, solution: { solution: z.array(SquareSolution) } };

export const COUNT_DRILL = {
  ...SQUARES,
  options: {
    level: Level.optional().describe('The practice level, 1 if left out. Ranked questions have none'),
    focus: z
      .enum(['misses', 'weakSpot'])
      .optional()
      .describe('Retry your misses and slow ones, or train your weakest idea'),
    fen: GivenFen,
  },
};

export const BOARD_DRILL = {
  ...SQUARES,
  options: { quadrant: z.boolean().optional().describe('Ask one quarter of the board'), fen: GivenFen },
};
