import * as z from 'zod';

export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe('A sentence fit to show to the person'),
    reason: z.string().describe('A stable name for the cause, such as NAME_TAKEN'),
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof Problem>;
