import * as z from 'zod';
import { Color } from '../../../schemas';
import { EXIT_LIMITS } from './find-exit';

export const RepertoireExit = z
  .object({
    kind: z
      .enum(['forgotten', 'unanswered', 'ended'])
      .describe('You left a prepared move; or the opponent played one that you have no answer to; or the line ended'),
    side: Color.describe('Yours'),
    fen: z.string().describe('Where you were to move, and did not play a prepared move'),
    startFen: z.string(),
    moves: z.array(z.string()).describe('From `startFen` to there in the newest of the games, in SAN'),
    openingName: z.string().describe('Of the last named position on the way. Empty if there is none'),
    repertoireId: z.string(),
    repertoireName: z.string(),
    prepared: z.array(z.string()).describe('Empty unless the kind is `forgotten`'),
    played: z.array(z.object({ move: z.string(), games: z.int() })).describe('By you there, the commonest first'),
    games: z.int(),
    gameId: z.string().describe('The newest of them'),
    ply: z.int().describe('The move that left the repertoire in that game, counted from 1'),
  })
  .meta({ id: 'RepertoireExit' });
export type RepertoireExit = z.infer<typeof RepertoireExit>;

export const RepertoireExits = z.object({
  games: z.int().describe(`How many were looked at: the newest ${EXIT_LIMITS.games} at most`),
  forgotten: z.int().describe('How many of them have an exit of this kind'),
  unanswered: z.int(),
  ended: z.int(),
  withoutRepertoire: z
    .array(z.object({ side: Color, games: z.int() }))
    .describe('Each colour that you played and have no repertoire for'),
  exits: z.array(RepertoireExit).describe('Up to 50, the commonest first'),
});
export type RepertoireExits = z.infer<typeof RepertoireExits>;

export const GameExit = z.object({
  state: z.enum(['left', 'noRepertoire', 'neverEntered', 'neverLeft']),
  side: Color.describe('Yours'),
  exit: RepertoireExit.optional().describe('If the state is `left`'),
});
export type GameExit = z.infer<typeof GameExit>;

export const MoveSuggestions = z.object({
  engineMove: z.string().optional().describe('In SAN. Left out while the engine is down'),
  masters: z
    .array(z.object({ move: z.string(), name: z.string().describe('Of its line') }))
    .describe('Up to 3 moves of the named lines, the most played first'),
});
export type MoveSuggestions = z.infer<typeof MoveSuggestions>;
