import * as z from 'zod';

export const CardsDue = z
  .object({
    cards: z.int().describe('Your cards, without those that you dropped. A position from two games counts once'),
    dropped: z.int(),
    paired: z.int().describe('Cards that also come back in `safe`, with the focus `cards`'),
    due: z.int().describe('Due now as `mistake`, and not yet answered today'),
    dueAsSafe: z.int().describe('The same, as `safe`'),
    fresh: z.int().describe('Never answered'),
    freshToday: z.int().describe('How many of those Today still asks for'),
    nextDue: z.iso.datetime().nullable().describe('When the next card that is not due yet will be'),
    games: z.int().describe('All your games'),
    waiting: z.int().describe('Those still to be reviewed, which may bring more cards'),
  })
  .meta({ id: 'CardsDue' });
export type CardsDue = z.infer<typeof CardsDue>;

/** What a verdict says of where its question came from. */
export const CardOrigin = z.object({
  cardId: z.string(),
  gameId: z.string(),
  ply: z.int().describe("Of the game's move in this position, counted from 1"),
});
