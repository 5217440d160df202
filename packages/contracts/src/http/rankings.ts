import * as z from 'zod';
import { Distance } from '@chessdrills/drills/drills/result/schemas';
import { NextPageToken, PageQuery } from './common';

export const List = z.enum(['normal', 'blitz']);

export const RankedTable = z.enum(['normal', 'blitz', 'result5', 'result10']);
export type RankedTable = z.infer<typeof RankedTable>;

export const Month = z.string().max(32).describe('A UTC month, as in 2027-01');

export const RankingQuery = PageQuery.extend({
  month: Month.optional().describe("A UTC month, as in 2027-01, for that month's edition. All time if it is absent"),
});

export const Months = z.object({
  months: z.array(Month).describe("From this month back to that of the site's first ranked answer"),
});

const Edition = z
  .object({ month: Month, finished: z.boolean().describe('The month is over, and keeps the rules that it ended with') })
  .optional()
  .describe('Absent for all time');

const Missing = z
  .array(z.enum(['membership', 'answers', 'accuracy', 'suspended', 'unlisted', 'withheld']))
  .describe('What keeps the player from being listed');

const Delayed = z.literal(true).optional().describe("The score lacks the player's latest play, until an operator acts");

const HasPublicPage = z.literal(true).optional().describe('The member has a public page: see `GET /rankings/places`');

export const RankingEntry = z.object({
  rank: z.int(),
  username: z.string(),
  simulated: z.boolean(),
  publicPage: HasPublicPage,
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
  missing: Missing,
  answersNeeded: z.int().describe("In all. Repeated resets raise it above the list's own minimum"),
  struckAnswers: z.int().describe('Answers that an operator has struck, and the score leaves out'),
  delayed: Delayed,
});
export type Standing = z.infer<typeof Standing>;

export const Rules = z.object({ penaltySeconds: z.number(), minAnswers: z.int(), maxMeanError: z.number() });
export type Rules = z.infer<typeof Rules>;

export const Ranking = z.object({
  list: List,
  edition: Edition,
  rules: Rules,
  entries: z.array(RankingEntry),
  total: z.int().describe('How many members are listed'),
  nextPageToken: z.string().nullable(),
  own: Standing.nullable().describe("The signed-in player's standing, up to their latest answer or reset"),
});
export type Ranking = z.infer<typeof Ranking>;

export const ListStanding = Ranking.pick({ edition: true, rules: true, total: true, own: true });
export type ListStanding = z.infer<typeof ListStanding>;

export const PointsEntry = z.object({
  rank: z.int(),
  username: z.string(),
  simulated: z.boolean(),
  publicPage: HasPublicPage,
  meanPoints: z.number().describe('Higher is better'),
  guesses: z.int(),
});

export const PointsTable = z.object({
  distance: Distance,
  edition: Edition,
  minGuesses: z.int().describe('What it takes to be listed'),
  entries: z.array(PointsEntry),
  total: z.int().describe('How many members are listed'),
  nextPageToken: z.string().nullable(),
  own: z
    .object({
      rank: z.int().nullable().describe('Null while not listed'),
      meanPoints: z.number().nullable().describe('Null before the first guess'),
      guesses: z.int(),
      missing: Missing,
      guessesNeeded: z.int().describe("In all. Repeated resets raise it above the table's own minimum"),
      struckGuesses: z.int().describe('Guesses that an operator has struck, and the score leaves out'),
    })
    .nullable()
    .describe("The signed-in player's standing, up to their latest guess or reset"),
});
export type PointsTable = z.infer<typeof PointsTable>;

export const PlacesQuery = PageQuery.extend({
  username: z.string().max(256).describe('Case and stray spaces are ignored'),
});

export const MemberPlaces = z.object({
  username: z.string(),
  simulated: z.boolean(),
  places: z
    .array(
      z.object({
        table: RankedTable,
        edition: Edition,
        rank: z.int(),
        total: z.int().describe('How many members are listed there'),
        score: RankingEntry.pick({ efficiency: true, answers: true, meanSeconds: true, meanError: true })
          .optional()
          .describe('Present on a list'),
        points: PointsEntry.pick({ meanPoints: true, guesses: true }).optional().describe('Present in a points table'),
      }),
    )
    .describe('All-time first, then by month from the newest'),
  nextPageToken: NextPageToken,
});
export type MemberPlaces = z.infer<typeof MemberPlaces>;

export const ResetCosts = z.object({
  costs: z.array(
    z.object({
      lists: z.enum(['both', 'normal', 'blitz']).describe('The choice of reset'),
      table: RankedTable.describe('Each of those lists, and each points table that would lose guesses'),
      answersNeeded: z.int().describe('What being listed there would then take'),
      counts: z.boolean().describe('Whether it would count towards the reset rule, as it does if it clears answers'),
    }),
  ),
});
export type ResetCosts = z.infer<typeof ResetCosts>;

const PracticePlace = z.object({
  efficiency: z.number().describe("Seconds, with this list's penalty"),
  rank: z.int().describe("Where that efficiency would stand, whatever the list's thresholds"),
  total: z.int().describe('How many would then be listed, the player included'),
});

export const PracticeStanding = z.object({
  answers: z.int().describe('How many practice answers it rests on: the latest 30 at most'),
  lists: z.object({ normal: PracticePlace, blitz: PracticePlace }).nullable().describe('Null below 10 answers'),
});
