import * as z from 'zod';

export { CardsDue } from '@chessdrills/drills/cards/schemas';

export const CardChange = z.strictObject({
  isDropped: z.boolean().describe('A dropped card is never asked. It keeps its schedule, in case you restore it'),
});

export const CardState = z.object({ id: z.string(), isDropped: z.boolean() });
export type CardState = z.infer<typeof CardState>;
