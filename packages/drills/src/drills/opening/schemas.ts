import * as z from 'zod';
import { San, TypedMove } from '../../schemas';
import { MoveLesson } from './teaching/schemas';

export const SCHEMAS = {
  options: {
    repertoire: z.string().max(64).optional().describe('The id of one of yours. Left out: all of them'),
    ahead: z.boolean().optional().describe('When nothing is due or new, ask cards early instead of `NOTHING_DUE`'),
    teach: z.boolean().optional().describe('Show a new move in `lesson`, and ask it unaided soon after'),
    from: z
      .string()
      .max(100)
      .optional()
      .describe('A FEN with a prepared move. It is asked, then its line, until `LINE_DONE`. `newSitting` starts again'),
  },
  prompt: {
    startFen: z.string(),
    moves: z.array(z.string()).describe('From `startFen` to the position, in SAN'),
    occasion: z
      .enum(['new', 'shown', 'due', 'missed', 'early'])
      .describe('Why it is asked. All but `new` are repeats, and `shown` comes only with `teach`'),
    repertoireName: z.string(),
    chapter: z.string().describe('Empty except in an uploaded repertoire'),
    openingName: z.string().describe('Of the last named position on the way. Empty if there is none'),
    lesson: MoveLesson.optional().describe('For a new move, with `teach`'),
  },
  answer: { move: TypedMove },
  solution: {
    prepared: z.array(z.string()).describe('In SAN'),
    given: z.string().describe('Empty if the answer was `?`, which asks to be shown'),
    expected: z.string().describe('The move that the line goes on with'),
    comment: z.string().describe("The file's comment on it"),
    leadComment: z.string().describe('Its comment on the move before'),
    isKnownMistake: z.boolean().describe('The file marks the move played as a mistake'),
    mistakeComment: z.string(),
    finalComments: z
      .array(z.object({ reply: z.string(), comment: z.string() }))
      .describe("On the opponent's replies that end a line"),
  },
  result: { prepared: z.array(San).min(1).max(100), given: San, isShown: z.boolean().optional() },
};
