import { MOTIFS } from '@chessdrills/chess';
import * as z from 'zod';
import { Explanations } from '../explanations/schemas';
import { Arrow } from '../judging/schemas';
import { Color, Role, Square } from '../schemas';
import { PHASES } from './circumstances';

const Motif = z.enum(MOTIFS);
const MainMotif = z.enum([...MOTIFS, 'none']);
const Phase = z.enum(PHASES);
const Score = z.union([z.object({ cp: z.int() }), z.object({ mate: z.int() })]).meta({ id: 'EngineScore' });

export const Rate = z.object({
  games: z.int(),
  moves: z.int().describe('Your own'),
  mistakes: z.int(),
  per100: z.number().describe('Mistakes per 100 moves'),
  low: z.number().describe('With `high`, its 95% interval'),
  high: z.number(),
});
export type Rate = z.infer<typeof Rate>;

export const Headline = z.object({
  advice: z.string().describe('What a coach would say, in English'),
  explanations: Explanations,
  motif: Motif.nullable().describe('The one to train. Null if no mistake has one'),
});
export type Headline = z.infer<typeof Headline>;

const tallyBy = <Name extends z.ZodType<string>>(name: Name) => z.array(z.object({ name, mistakes: z.int() }));

export const Findings = z.object({
  reviewed: z.int().describe('Games that have been reviewed'),
  mistakes: z.int().describe('Yours in those games, blunders included'),
  blunders: z.int(),
  headline: Headline,
  overall: Rate,
  byMonth: z.array(Rate.extend({ month: z.string().describe('Such as 2027-01, in UTC') })).describe('Oldest first'),
  byMotif: tallyBy(MainMotif).describe('By the main motif. Each tally has the commonest first'),
  byPiece: tallyBy(Role).describe('The piece that was lost or could have been won. In a mate it is the king'),
  bySquare: tallyBy(Square).describe('Where that piece is taken'),
  byPhase: z.array(Rate.extend({ name: Phase })),
  byColour: z.array(Rate.extend({ name: Color })),
  byClock: z.object({ shortOfTime: Rate, withTime: Rate }).nullable().describe('Null if no game has clocks'),
});
export type Findings = z.infer<typeof Findings>;

export const MistakeFilter = z.object({
  motif: MainMotif.optional(),
  piece: Role.optional(),
  square: Square.optional(),
  phase: Phase.optional(),
  colour: Color.optional(),
  shortOfTime: z.stringbool().optional(),
  inHeadline: z.stringbool().optional().describe("Whether the report's opening sentence counts it"),
});
export type MistakeFilter = z.infer<typeof MistakeFilter>;

export const GameMistake = z
  .object({
    ply: z.int().describe("Counts the game's own moves from 1"),
    move: z.string().describe('In SAN, like every move here'),
    severity: z.enum(['mistake', 'blunder']),
    motifs: z.array(Motif).describe('The main one first. Empty if none is found'),
    refutation: z
      .array(z.string())
      .describe("From the opponent's reply until its point is made. Empty for a missed win"),
    better: z.string(),
    reason: z.string(),
    explanations: Explanations,
    side: Color,
    fen: z.string().describe('The position before the move'),
    betterLine: z.array(z.string()).describe('It begins with `better`'),
    arrows: z.array(Arrow),
    before: Score.describe('For its player, with the better move'),
    after: Score.describe('For its player, with this move'),
    phase: Phase,
    secondsLeft: z.number().nullable().describe('After the move. Null if the game has no clocks'),
  })
  .meta({ id: 'GameMistake' });
export type GameMistake = z.infer<typeof GameMistake>;

export const GameHeading = z.object({
  white: z.string().describe('Empty if the game does not say, like the other tags'),
  black: z.string(),
  whiteElo: z.string(),
  blackElo: z.string(),
  result: z.enum(['1-0', '0-1', '1/2-1/2', '*']),
  playedAt: z.iso.datetime().nullable(),
  timeControl: z.string(),
  opening: z.string(),
  address: z.string().nullable().describe('Its page on lichess or chess.com'),
  plies: z.int(),
});
export type GameHeading = z.infer<typeof GameHeading>;

export const ShownReview = z.object({
  engine: z.string().describe('Its name and version'),
  evaluations: z
    .array(
      z.object({
        turn: Color,
        score: Score.describe('For the side to move'),
        chances: z.number().describe("White's winning chances, from -1 to 1"),
      }),
    )
    .describe('One for the start, and then one after each move'),
  mistakes: z.array(GameMistake).describe('Of both sides, in order'),
});
export type ShownReview = z.infer<typeof ShownReview>;
