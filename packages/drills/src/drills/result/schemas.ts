import * as z from 'zod';
import { San } from '../../schemas';
import { DISTANCES, RESULTS } from './kinds';
import { LEAD_UP_PLIES } from './make-question';

export const Result = z.enum(RESULTS);
export const Distance = z.literal(DISTANCES);

export const SCHEMAS = {
  options: { distance: Distance.optional().describe('How many moves the side to move has left; 5 if left out') },
  prompt: {
    distance: Distance,
    leadUpFen: z.string().describe('The position before the moves leading up'),
    leadUp: z.array(z.string()).describe('In SAN'),
  },
  answer: { result: Result },
  solution: {
    result: Result,
    given: Result.nullable().describe('Null after a timeout'),
    points: z.int(),
    ending: z.array(z.string()).describe('The rest of the game in SAN'),
  },
  result: {
    distance: Distance,
    result: Result,
    given: Result,
    leadUpFen: z.string().max(100).optional(),
    leadUp: z.array(San).max(LEAD_UP_PLIES).optional(),
    ending: z
      .array(San)
      .max(2 * Math.max(...DISTANCES))
      .optional()
      .describe('Without the moves, a miss is not asked again'),
  },
};
