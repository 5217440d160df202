import { listed } from '@chessdrills/chess';
import {
  DRILL_NAMES,
  drillOf,
  offers,
  type AnswerFields,
  type AnyDrill,
  type DrillName,
  type Tagged,
} from '@chessdrills/drills';
import { Level } from '@chessdrills/drills/drills/count/schemas';
import { RatingChange } from '@chessdrills/drills/ratings/schemas';
import { TodayPlace } from '@chessdrills/drills/today/schemas';
import type { Fields } from '@chessdrills/drills/schemas';
import * as z from 'zod';
import { namesOfDrills, ofAnyDrill } from './drills';
import { SittingSummary } from '@chessdrills/drills/play/schemas';
import { ListChoice, Sitting } from './sittings';

const ANY_REQUEST = {
  lists: ListChoice.optional().describe(
    `For ${namesOfDrills(({ score }) => score)}. Left out: a member's saved default, and practice for anyone else`,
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
  today: TodayPlace.optional().describe("If it is part of today's session"),
  setId: z.string().optional().describe('If it is part of a set. The sitting is then the whole set'),
};

const ANY_VERDICT = {
  outcome: z
    .enum(['answered', 'timedOut', 'forgiven', 'void'])
    .describe('`forgiven` (a timeout) and `void` (an outage) count neither on a list nor in the sitting'),
  error: z.int(),
  millis: z.int(),
  isPrivate: z.boolean().describe('The position is your own, so nobody else is shown it and it cannot be reported'),
  lists: ListChoice,
  sitting: Sitting.describe('With this answer in it'),
  summary: SittingSummary.nullable().describe('Present when this answer ends the sitting'),
  playerRating: RatingChange.optional().describe('Your rating in this drill, if the answer was rated'),
  today: TodayPlace.optional().describe("With this answer in it, if it is part of today's session"),
};

const FOCUS_OPTIONS = {
  fen: z.string().min(1).max(200).optional().describe('Practise on this position'),
  focus: z.enum(['misses', 'weakSpot', 'cards', 'myLevel']).optional(),
};

/** Only those that the drill offers. */
function focusOptions(drill: AnyDrill): z.ZodRawShape {
  const words = {
    misses: 'Retry your misses and slow ones',
    weakSpot: 'train your weak spot',
    cards: 'judge moves from your own games',
    myLevel: 'play at your rating, in place of a level',
  };
  const focuses = FOCUS_OPTIONS.focus.unwrap().options.filter((focus) => offers(drill, focus));
  const focus = z.enum(focuses).optional();
  return {
    ...(focuses.length > 0 && { focus: focus.describe(focuses.map((each) => words[each]).join(', or ')) }),
    ...(offers(drill, 'position') && { fen: FOCUS_OPTIONS.fen }),
  };
}

export type { DrillName };

export type QuestionRequest = Tagged<'options'> & Fields<typeof ANY_REQUEST & typeof FOCUS_OPTIONS>;
export const QuestionRequest = ofAnyDrill<QuestionRequest>(
  (drill) => ({ ...ANY_REQUEST, ...drill.schemas.options, ...focusOptions(drill) }),
  z.strictObject,
);

export type QuestionOf<Name extends DrillName> = Tagged<'prompt', Name> & Fields<typeof ANY_QUESTION>;
export type Question = QuestionOf<DrillName>;
export const Question = ofAnyDrill<Question>(({ schemas }) => ({ ...ANY_QUESTION, ...schemas.prompt }));

export type VerdictOf<Name extends DrillName> = Tagged<'solution', Name> & Fields<typeof ANY_VERDICT>;
export type Verdict = VerdictOf<DrillName>;
export const Verdict = ofAnyDrill<Verdict>(({ schemas }) => ({ ...ANY_VERDICT, ...schemas.solution }));

const ANSWER_FIELDS = Object.fromEntries(
  DRILL_NAMES.flatMap((drill) => Object.entries<z.ZodType>(drillOf({ drill }).schemas.answer)).map(
    ([field, schema]) => {
      const users = `For ${namesOfDrills(({ schemas }) => field in schemas.answer)}`;
      return [field, schema.optional().describe(schema.description ? `${users}. ${schema.description}` : users)];
    },
  ),
);

export type Answer = Partial<AnswerFields>;
export const Answer: z.ZodType<Answer, Answer> = z
  .object(ANSWER_FIELDS)
  .refine(
    (answer) => Object.keys(answer).length === 1,
    `must have exactly one of ${listed(Object.keys(ANSWER_FIELDS))}`,
  );

export const Game = z.object({
  tags: z.record(z.string(), z.string()).describe('PGN tags: White, Black, Event, Date, Result and others'),
  startFen: z.string(),
  moves: z.array(z.string()).describe('The main line in SAN'),
  ply: z.int().describe("How many of the moves lead to the question's position"),
});
export type Game = z.infer<typeof Game>;
