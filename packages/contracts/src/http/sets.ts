import { DRILL_NAMES } from '@chessdrills/drills';
import { Explanations } from '@chessdrills/drills/explanations/schemas';
import { MOST_SET_QUESTIONS, MOST_SET_TITLE } from '@chessdrills/drills/sets/limits';
import { Square } from '@chessdrills/drills/schemas';
import * as z from 'zod';

export { readSetQuestionId } from '@chessdrills/drills/sets/ids';
export { VISITOR_DAYS } from '@chessdrills/drills/sets/limits';

const Drill = z.enum(DRILL_NAMES);
const SetDrill = Drill.exclude(['opening']);
const Title = z.string().trim().min(1).max(MOST_SET_TITLE);
const Due = z.iso.datetime().describe('An answer after this is taken, and is marked as late');

const SetMark = z.object({ error: z.int(), millis: z.int() });

export const SetDetails = z
  .object({
    id: z.string().describe("Whoever has it may play. That of a player's set cannot be guessed"),
    title: z.string().describe('Empty for a daily challenge'),
    day: z.iso.date().optional().describe('The UTC day of a daily challenge'),
    maker: z.string().optional().describe('The name of whoever made it, who sees every answer'),
    isMine: z.boolean(),
    due: Due.optional(),
    drills: z.array(Drill).describe('Of each question, in order'),
    firstFen: z
      .string()
      .optional()
      .describe('The first position of a daily challenge, if its question cannot be told from it'),
    started: z.boolean().describe('You have been asked a question of it'),
    marks: z.array(SetMark).describe('Of your answers so far'),
    others: z
      .object({
        finished: z.int().describe('You among them'),
        scores: z.array(z.int()).describe('How many of them had 0 right, 1 right, and so on'),
        right: z.array(z.int()).describe('How many of them had each question right'),
      })
      .optional()
      .describe('Of a daily challenge that you have finished'),
  })
  .meta({ id: 'SetDetails' });
export type SetDetails = z.infer<typeof SetDetails>;

export const SetList = z.object({
  made: z.array(SetDetails.extend({ players: z.int(), finished: z.int() })).describe('Newest first'),
  played: z.array(SetDetails).describe("Other players' sets that you have started, newest first"),
});
export type SetList = z.infer<typeof SetList>;

export const SetPart = z
  .strictObject({
    drill: SetDrill.describe('`mistake` takes them from your own games, and shows nobody the games'),
    count: z.int().min(1).max(MOST_SET_QUESTIONS).default(1),
    level: z.int().min(1).max(4).optional().describe('In a drill that has levels. Left out: a mix'),
    library: z.string().min(1).max(64).optional(),
    fen: z.string().min(1).max(200).optional().describe('One question on this position'),
    move: z
      .string()
      .min(1)
      .max(10)
      .optional()
      .describe(
        "A move from `fen`: in `safe` the one to judge, and in `threat` the opponent's, after which the question is asked",
      ),
    quadrant: z.boolean().optional().describe('In `board`: ask one quarter'),
  })
  .meta({ id: 'SetPart' });
export type SetPart = z.input<typeof SetPart>;

export const SetParts = z.strictObject({ parts: z.array(SetPart).min(1).max(MOST_SET_QUESTIONS) });
export const NewSet = SetParts.extend({ title: Title, due: Due.optional() });
export type NewSet = z.input<typeof NewSet>;
export const SetChanges = z.strictObject({ title: Title.optional(), due: Due.nullable().optional() });

/** An answer as a board and a line of text. */
const ShownAnswer = z.object({
  text: z.string().describe('In English, such as "e4: White 2, Black 1." or "Nxe5"'),
  explanations: Explanations,
  squares: z.array(Square).describe('To be marked'),
  arrows: z.array(z.object({ from: Square, to: Square })),
});

export const SetSheet = z.object({
  questions: z.array(
    z.object({
      drill: Drill,
      fen: z.string(),
      orientation: z.enum(['white', 'black']),
      task: ShownAnswer.describe('What is asked. It gives nothing away'),
      key: ShownAnswer.extend({ reason: z.string().describe('It may be empty'), reasons: Explanations }),
    }),
  ),
});
export type SetSheet = z.infer<typeof SetSheet>;

export const SetResults = z.object({
  players: z
    .array(
      z.object({
        username: z.string(),
        answers: z.array(SetMark.extend({ given: z.string(), time: z.iso.datetime(), late: z.boolean() })),
      }),
    )
    .describe('By name. A set is answered in order'),
  questions: z.array(
    z.object({
      answered: z.int(),
      right: z.int(),
      wrong: z.array(ShownAnswer.extend({ count: z.int() })).describe('The three commonest'),
    }),
  ),
});
export type SetResults = z.infer<typeof SetResults>;
