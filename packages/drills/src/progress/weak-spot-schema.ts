import { MOTIFS } from '@chessdrills/chess';
import * as z from 'zod';
import { Idea } from '../drills/count/schemas';
import { Explanations } from '../explanations/schemas';
import { DRILL_NAMES } from '../registry';
import { PATTERNS } from './trials';

export const WeakSpot = z
  .object({
    drill: z.enum(DRILL_NAMES).describe('The drill that trains it, with the focus `weakSpot`'),
    idea: Idea.optional(),
    motif: z.enum(MOTIFS).optional(),
    pattern: z
      .enum(PATTERNS)
      .optional()
      .describe(
        'If it is no idea or motif. `falseAlarm` is seeing danger where there is none, `upset` is a win with less material',
      ),
    advice: z.string().describe('What it is, in English'),
    explanations: Explanations,
  })
  .meta({ id: 'WeakSpot' });
export type WeakSpot = z.infer<typeof WeakSpot>;
