import * as z from 'zod';
import { DailyCounts, MemberParams, NextPageToken, Person, Reason } from './common';
import { ListChoice } from './sittings';
import { List, ListStanding, RankedTable } from './rankings';

export * from './list-rules';

const Time = z.iso.datetime({ offset: true });
const Version = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);
const Period = z.object({ from: Time, to: Time });

export const Flag = z
  .object({
    period: Period.describe('From the first suspect answer to the last'),
    run: z.array(z.object({ millis: z.int(), error: z.int() })).describe('The latest run that met the rule'),
    list: List.describe('What the run was played for'),
    signs: z.array(z.enum(['speed', 'evenness'])),
    withheldSince: Time.optional().describe('Since when the record has been off every list and table'),
  })
  .meta({ id: 'Flag' });
export type Flag = z.infer<typeof Flag>;

export const Flags = z.object({
  flags: z.array(z.object({ member: Person, flag: Flag })),
  total: z.int(),
  nextPageToken: NextPageToken,
  rule: z.object({ runLength: z.int(), suspects: z.int(), fastMillis: z.int(), evenPercent: z.int() }),
});

export const MemberRecord = z.object({
  lists: z.object({ normal: ListStanding, blitz: ListStanding }),
  unlisted: z.boolean(),
  flag: Flag.nullable(),
});

export const RankedAnswers = z.object({
  answers: z.array(
    z.object({
      version: z.int().describe("Its place in the member's stream, by which a strike names it"),
      time: Time,
      lists: ListChoice,
      millis: z.int(),
      error: z.int(),
      timedOut: z.boolean(),
      struck: z.boolean(),
      resetOn: z.array(List).describe('Those of its lists that were reset after it'),
      table: RankedTable.optional().describe('For a guess, its points table'),
      points: z.int().optional().describe('For a guess'),
    }),
  ),
  nextPageToken: NextPageToken,
});

export const Strikes = z.object({
  strikes: z.array(
    z.object({
      version: z.int().describe('Names the strike'),
      time: Time,
      answers: z.int(),
      period: Period.describe('From the first of those answers to the last'),
      undoneAt: Time.nullable(),
      operator: Person.nullable(),
      reason: z.string(),
    }),
  ),
  nextPageToken: NextPageToken,
});

// Strict, so that a misspelt key cannot strike more than was meant.
export const NewStrike = z.strictObject({
  answers: z.union(
    [
      z.literal('all'),
      z.strictObject({ versions: z.array(Version).min(1).max(200) }),
      z.strictObject(Period.shape).describe('Both ends are in it'),
    ],
    'must be "all", {versions} with 1 to 200 of them, or {from, to} with ISO times',
  ),
  reason: Reason,
});
export type NewStrike = z.infer<typeof NewStrike>;

export const StrikeMade = z.object({ version: z.int().describe('Names the strike'), answers: z.int() });

export const StrikeParams = MemberParams.extend({ version: z.coerce.number().pipe(Version) });
export const StrikeUndoing = z.object({ reason: Reason });
export const Listing = z.object({ unlisted: z.boolean(), reason: Reason });
export const FlagDismissal = z.object({ reason: Reason.optional() });

export const Activity = z.object({
  activePlayers: DailyCounts,
  answers: DailyCounts,
  distinctPlayers: z.int().describe('Over the whole period'),
});
