import * as z from 'zod';
import { Explanations } from '../explanations/schemas';
import { Refutation } from '../judging/schemas';
import { EngineName, San, TypedMove } from '../schemas';
import { TACTIC_LEVELS } from './findings';

/** Of an uploaded result. They are above what a checker stores, and a full batch stays within the route's body limit. */
const MOST = { plies: 16, punishments: 5, traps: 10 };

const Level = z.literal(TACTIC_LEVELS);
const Line = z.array(San).min(1).max(MOST.plies);
const Given = z.object({
  safe: z.boolean(),
  reply: San.optional().describe('In SAN. Left out if the answer was `safe` or `?`'),
});

const WrongReply = z.object({
  line: z.array(z.string()).describe('The reply, and the moves that the reason rests on'),
  reason: z.string(),
  explanations: Explanations,
});

/** What "Safe or not?" and "What's the threat?" share. Each adds its move to the prompt and the result. */
export const TACTIC_SCHEMAS = {
  options: {
    level: Level.optional().describe(
      '1: one capture. 2: an exchange. 3: a tactic or a mate. Left out: a mix at your rating',
    ),
  },
  answer: {
    move: TypedMove,
    safe: z
      .literal(true, 'must be true. Otherwise send the opponent’s move as "move", or "?" to be shown it')
      .describe('The move is safe, or there is no threat'),
  },
  solution: {
    safe: z.boolean().describe('The truth: the move is safe, or there is no threat'),
    ...Refutation.shape,
    line: Refutation.shape.line.describe(
      'In SAN, from the punishing reply until its point is made. It begins with your reply if that is right. Empty if safe',
    ),
    tempting: z
      .array(z.string())
      .describe("If safe, a try of the opponent's that fails, if there is one. The arrows then belong to this line"),
    accepted: z.array(z.string()).describe('Every right reply in SAN, the best first'),
    given: Given,
    wrongReply: WrongReply.optional().describe('Why your reply is wrong, if you played one that is'),
    tacticLevel: Level.optional().describe("The position's level. One with no threat has none"),
    engine: z.string().describe('The name and version of the engine that checked the position'),
  },
  result: {
    engine: EngineName,
    punishments: z.array(Line).max(MOST.punishments).describe("The engine's line for each right reply"),
    traps: z.array(Line).max(MOST.traps).describe('Its line for each tempting capture that fails'),
    tacticLevel: Level.optional(),
    chosenLevel: Level.optional(),
    given: Given,
  },
};
