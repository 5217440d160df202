import { MOTIFS } from '@chessdrills/chess';
import * as z from 'zod';
import { CardOrigin } from '../../cards/schemas';
import { Refutation } from '../../judging/schemas';
import { EngineName, San, TypedMove } from '../../schemas';
import { RATINGS } from './question';

/** No position has more legal moves. */
const Moves = z.array(San).max(218);

export const SCHEMAS = {
  options: {
    motif: z.enum(MOTIFS).optional().describe('Ask the cards of this motif first, whether or not they are due'),
    card: z.string().min(1).max(64).optional().describe('The id of the one card to ask'),
    ahead: z.boolean().optional().describe('When nothing is due or new, ask cards early instead of `NOTHING_DUE`'),
  },
  prompt: {
    lastMove: z.string().optional().describe("The opponent's move that led to the position, in SAN, if there was one"),
    previousFen: z.string().optional().describe('The position before it'),
    occasion: z.enum(['new', 'due', 'missed', 'early']).describe('Why it is asked. All but `new` are repeats'),
    cardId: z.string(),
    opponent: z.string().describe('Empty if the game does not say'),
    playedAt: z.iso.datetime().optional().describe('Left out if the game has no date'),
  },
  answer: { move: TypedMove },
  solution: {
    safe: z.boolean().describe("The truth about the game's move, so always false"),
    move: z.string().describe("The game's move, in SAN like every move here"),
    severity: z.enum(['mistake', 'blunder']),
    ...Refutation.shape,
    line: Refutation.shape.line.describe(
      "What punishes the game's move, from the opponent's reply until its point is made. Empty for a missed win",
    ),
    reason: z.string().describe("Why the game's move fails"),
    accepted: z.array(z.string()).describe('Every right move, the best first'),
    holds: z.array(z.string()).describe('Those of them that are as good as the best'),
    betterLine: z.array(z.string()).describe('It begins with the best move'),
    given: z.string().describe('Empty if the answer was `?`'),
    rating: z
      .enum(RATINGS)
      .describe("Of your move. The first three are right. `repeated` is the game's move, and `shown` is `?`"),
    feedback: Refutation.describe('On your move. If it `fails`, its line and arrows follow it. Otherwise it has none'),
    ...CardOrigin.shape,
    engine: z.string().describe('The name and version of the engine that checked the position'),
  },
  result: {
    move: San,
    engine: EngineName,
    holds: Moves.min(1),
    playable: Moves,
    motifs: z.array(z.enum(MOTIFS)).max(MOTIFS.length),
    given: San,
  },
};
