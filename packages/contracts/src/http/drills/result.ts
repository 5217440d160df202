import { z } from 'zod';

export const Result = z.enum(['white', 'draw', 'black']);
export const Distance = z.literal([5, 10]);

export const RESULT_DRILL = {
  options: { distance: Distance.optional().describe('How many moves the side to move has left; 5 if left out') },
  prompt: {
    distance: Distance,
    leadUpFen: z.string().describe('The position before the moves leading up'),
    leadUp: z.array(z.string()).describe('In SAN'),
  },
  solution: {
    result: Result,
    given: Result.nullable().describe('Null after a timeout'),
    points: z.int(),
    ending: z.array(z.string()).describe('The rest of the game in SAN'),
  },
};
