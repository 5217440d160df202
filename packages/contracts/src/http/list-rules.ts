import * as z from 'zod';
import { NextPageToken, Person, Reason } from './common';
import { List, Rules } from './rankings';

export const ListParams = z.object({ list: List });

export const BothRules = z.object({ normal: Rules, blitz: Rules });

export const NewRules = z.object({
  penaltySeconds: z.number().describe('1 to 300'),
  minAnswers: z.uint32().describe('10 to 1,000'),
  maxMeanError: z.number().describe('0 to 5'),
  reason: Reason.optional(),
});

export const RulesQuery = z.object({
  penaltySeconds: z.coerce.number(),
  minAnswers: z.coerce.number().pipe(z.uint32()),
  maxMeanError: z.coerce.number(),
});

export const RulesPreview = z.object({
  entries: z
    .array(
      z.object({
        rank: z.int(),
        member: Person,
        efficiency: z.number(),
        currentRank: z.int().nullable().describe('Null for a member who is not listed now'),
        currentEfficiency: z.number(),
      }),
    )
    .describe('The first 20 places'),
  total: z.int().describe('How many members would be listed'),
  joining: z.int(),
  leaving: z.int(),
});
export type RulesPreview = z.infer<typeof RulesPreview>;

export const RuleChanges = z.object({
  changes: z.array(
    z.object({
      version: z.int(),
      time: z.iso.datetime(),
      list: List,
      rules: Rules,
      previousRules: Rules,
      operator: Person.nullable(),
      reason: z.string(),
    }),
  ),
  nextPageToken: NextPageToken,
});
