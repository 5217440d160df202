import * as z from 'zod';
import { Explanations } from '../../../explanations/schemas';
import { Refutation } from '../../../judging/schemas';

export const MoveLesson = z.object({
  move: z.string().describe('The main prepared move, in SAN'),
  alternatives: z.array(z.string()).describe('The other prepared moves, which are accepted too'),
  comment: z.string().describe("The file's comment on it, if it has one"),
  leadComment: z.string().describe('Its comment on the move before'),
  reason: z.string().describe('What the move does on the board. Empty if nothing plain can be said'),
  explanations: Explanations,
  isUpload: z.boolean().describe('The move is from your own file, so no engine has checked it'),
});
export type MoveLesson = z.infer<typeof MoveLesson>;

export const OpeningJudgement = z.object({
  move: z.string().describe('In SAN'),
  verdict: z.enum(['sound', 'playable', 'refuted']).describe('`playable` neither holds nor is a mistake'),
  reason: z.string(),
  explanations: Explanations,
  refutation: Refutation.optional().describe('If it is refuted'),
});
export type OpeningJudgement = z.infer<typeof OpeningJudgement>;
