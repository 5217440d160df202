import { z } from 'zod';
import { Square } from './drills/common';
import { BOARD_DRILL, COUNT_DRILL, GivenCounts, Level } from './drills/count';
import { HANGING_DRILL } from './drills/hanging';
import { OPENING_DRILL } from './drills/opening';
import { Result, RESULT_DRILL } from './drills/result';
import { ListChoice, Sitting, SittingSummary } from './sittings';

const ANY_REQUEST = {
  lists: ListChoice.optional().describe(
    "For `count` and `result`. Left out: a member's saved default, and practice for anyone else",
  ),
  library: z
    .string()
    .min(1)
    .max(64)
    .optional()
    .describe('Practise on one published library, or on one of your own. Left out: all that are published'),
  newSitting: z.boolean().optional().describe('Start a sitting even if one of this kind is unfinished'),
};

const ANY_QUESTION = {
  id: z.string(),
  fen: z.string(),
  lists: ListChoice.describe('An open ranked question is returned as it is, whatever was asked for'),
  level: Level.nullable(),
  elapsedMillis: z.int().describe("Time already gone on the server's clock"),
  limitMillis: z.int().nullable().describe('Null in practice'),
  sitting: Sitting,
};

const ANY_VERDICT = {
  outcome: z
    .enum(['answered', 'timedOut', 'forgiven', 'void'])
    .describe('`forgiven` (a timeout) and `void` (an outage) count neither on a list nor in the sitting'),
  error: z.int(),
  millis: z.int(),
  lists: ListChoice,
  sitting: Sitting.describe('With this answer in it'),
  summary: SittingSummary.nullable().describe('Present when this answer ends the sitting'),
};

function bodiesOf<
  Name extends string,
  Options extends z.ZodRawShape,
  Prompt extends z.ZodRawShape,
  Solution extends z.ZodRawShape,
>(name: Name, { options, prompt, solution }: { options: Options; prompt: Prompt; solution: Solution }) {
  const drill = z.literal(name);
  return {
    request: z.strictObject({ drill, ...ANY_REQUEST }).extend(options),
    question: z.object({ drill, ...ANY_QUESTION }).extend(prompt),
    verdict: z.object({ drill, ...ANY_VERDICT }).extend(solution),
  };
}

const DRILLS = [
  bodiesOf('count', COUNT_DRILL),
  bodiesOf('board', BOARD_DRILL),
  bodiesOf('hanging', HANGING_DRILL),
  bodiesOf('result', RESULT_DRILL),
  bodiesOf('opening', OPENING_DRILL),
] as const;

function ofAnyDrill<Body extends 'request' | 'question' | 'verdict'>(body: Body) {
  type Schema = (typeof DRILLS)[number][Body];
  return z.discriminatedUnion('drill', DRILLS.map((bodies) => bodies[body]) as [Schema, ...Schema[]]);
}

export const QuestionRequest = ofAnyDrill('request');
export type QuestionRequest = z.infer<typeof QuestionRequest>;
export type DrillName = QuestionRequest['drill'];

export const Question = ofAnyDrill('question');
export type Question = z.infer<typeof Question>;
export type QuestionOf<Name extends DrillName> = Extract<Question, { drill: Name }>;

export const Verdict = ofAnyDrill('verdict');
export type Verdict = z.infer<typeof Verdict>;
export type VerdictOf<Name extends DrillName> = Extract<Verdict, { drill: Name }>;

export const Answer = z
  .object({
    counts: GivenCounts.optional().describe('For `count`, and for `board`, where a square left out is zeros'),
    hanging: z.array(Square).max(64).optional().describe('For `hanging`. Empty says that nothing hangs'),
    result: Result.optional().describe('For `result`'),
    move: z.string().max(20).optional().describe('For `opening`, in SAN or UCI'),
  })
  .refine((answer) => Object.keys(answer).length === 1, 'must have exactly one of counts, hanging, result and move');
export type Answer = z.infer<typeof Answer>;

export const Game = z.object({
  tags: z.record(z.string(), z.string()).describe('PGN tags: White, Black, Event, Date, Result and others'),
  startFen: z.string(),
  moves: z.array(z.string()).describe('The main line in SAN'),
  ply: z.int().describe("How many of the moves lead to the question's position"),
});
export type Game = z.infer<typeof Game>;
