import * as z from 'zod';
import { Distance } from '@chessdrills/drills/drills/result/schemas';

export const List = z.enum(['normal', 'blitz']);

const Delayed = z.literal(true).optional().describe("The score lacks the player's latest play, until an operator acts");

export const RankingEntry = z.object({
  rank: z.int(),
  username: z.string(),
  simulated: z.boolean(),
  efficiency: z.number().describe('Seconds; lower is better'),
  answers: z.int(),
  meanSeconds: z.number(),
  meanError: z.number(),
  delayed: Delayed,
});

export const Standing = z.object({
  rank: z.int().nullable().describe('Null until nothing is missing'),
  efficiency: z.number().nullable().describe('Null before the first answer, like the means'),
  answers: z.int(),
  meanSeconds: z.number().nullable(),
  meanError: z.number().nullable(),
  missing: z
    .array(z.enum(['membership', 'answers', 'accuracy', 'suspended', 'unlisted']))
    .describe('What keeps the player off the list'),
  struckAnswers: z.int().describe('Answers since the last reset that an operator has struck, and the score leaves out'),
  delayed: Delayed,
});
export type Standing = z.infer<typeof Standing>;

export const Rules = z.object({ penaltySeconds: z.number(), minAnswers: z.int(), maxMeanError: z.number() });
export type Rules = z.infer<typeof Rules>;

export const Ranking = z.object({
  list: List,
  rules: Rules,
  entries: z.array(RankingEntry),
  total: z.int().describe('How many members are listed'),
  nextPageToken: z.string().nullable(),
  own: Standing.nullable().describe("The signed-in player's standing, up to their latest answer or reset"),
});
export type Ranking = z.infer<typeof Ranking>;

export const ListStanding = Ranking.pick({ rules: true, total: true, own: true });
export type ListStanding = z.infer<typeof ListStanding>;

export const PointsEntry = z.object({
  rank: z.int(),
  username: z.string(),
  simulated: z.boolean(),
  meanPoints: z.number().describe('Higher is better'),
  guesses: z.int(),
});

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

const PracticePlace = z.object({
  efficiency: z.number().describe("Seconds, with this list's penalty"),
  rank: z.int().describe("Where that efficiency would stand, whatever the list's thresholds"),
  total: z.int().describe('How many would then be listed, the player included'),
});

export const PracticeStanding = z.object({
  answers: z.int().describe('How many practice answers it rests on: the latest 30 at most'),
  lists: z.object({ normal: PracticePlace, blitz: PracticePlace }).nullable().describe('Null below 10 answers'),
});
