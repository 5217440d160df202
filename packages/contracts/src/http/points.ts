import * as z from 'zod';
import { Distance } from '@chessdrills/drills/drills/result/schemas';

export const PointsEntry = z.object({
  rank: z.int(),
  username: z.string(),
  simulated: z.boolean(),
  meanPoints: z.number().describe('Higher is better'),
  guesses: z.int(),
});
export type PointsEntry = z.infer<typeof PointsEntry>;

export const PointsTable = z.object({
  distance: Distance,
  minGuesses: z.int().describe('What it takes to be listed'),
  entries: z.array(PointsEntry),
  total: z.int().describe('How many members are listed'),
  nextPageToken: z.string().nullable(),
  own: z
    .object({
      rank: z.int().nullable().describe('Null while not listed'),
      meanPoints: z.number().nullable().describe('Null before the first guess'),
      guesses: z.int(),
    })
    .nullable()
    .describe("The signed-in player's standing, up to their latest guess or reset"),
});
export type PointsTable = z.infer<typeof PointsTable>;
