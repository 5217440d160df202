import { REPERTOIRE_LIMITS } from '@chessdrills/drills/drills/opening/limits';
import * as z from 'zod';
import { NextPageToken, PageQuery, Text } from './common';
import { Encoding, TextSample } from './encoding';

export {
  GameExit,
  MoveSuggestions,
  RepertoireExits,
  type RepertoireExit,
} from '@chessdrills/drills/drills/opening/exits/schemas';
export { OpeningJudgement } from '@chessdrills/drills/drills/opening/teaching/schemas';

export const Side = z.enum(['white', 'black']);
const RepertoireName = Text(100);

export const OpeningsDue = z
  .object({
    due: z.int().describe('Cards due now'),
    fresh: z.int().describe('Cards never seen'),
    cards: z.int().describe('Positions in which a move is prepared'),
    nextDue: z.iso.datetime().nullable().describe('When the next card that is not due yet will be'),
    answers: z.int(),
    recalled: z.int().describe('Answers that were right at the first try'),
    millis: z.int().describe('The time that the answers took'),
  })
  .meta({ id: 'OpeningsDue' });
export type OpeningsDue = z.infer<typeof OpeningsDue>;

export const NamedLinesQuery = PageQuery.extend({
  search: Text(200).default('').describe('Words of a name, an ECO code or range, or first moves'),
});

export const NamedLine = z.object({
  eco: z.string(),
  name: z.string(),
  moves: z.array(z.string()).describe('In SAN'),
  games: z.int().describe('How many of 146,000 master games played it'),
});

export const NamedLines = z.object({ lines: z.array(NamedLine), total: z.int(), nextPageToken: NextPageToken });

export const StarterSet = z.object({
  id: z.string(),
  name: z.string(),
  colour: Side,
  description: z.string(),
  plan: z.string().describe('What to aim for once the prepared moves run out'),
  cards: z.int(),
});

export const StarterSets = z.object({ starters: z.array(StarterSet) });

export const Repertoire = z
  .object({
    id: z.string(),
    name: z.string(),
    colour: Side,
    starter: z.string().nullable().describe('The starter set that it is, if it is one'),
    isUpload: z.boolean(),
    progress: OpeningsDue,
  })
  .meta({ id: 'Repertoire' });
export type Repertoire = z.infer<typeof Repertoire>;

export const Repertoires = z.object({
  repertoires: z.array(Repertoire).describe('Oldest first'),
  progress: OpeningsDue.describe('Of them all, with a shared card counted once'),
});

const Moves = z.array(Text(10)).max(REPERTOIRE_LIMITS.addedPlies);
const Added = z
  .array(Moves)
  .max(REPERTOIRE_LIMITS.addedLines)
  .optional()
  .describe('The lines of the answers that were added to it in the practice app');

export const NewRepertoire = z.union([
  z.strictObject({ starter: Text(64), added: Added }),
  z.strictObject({
    line: z.array(Text(10)).max(100).describe("A named line's moves"),
    colour: Side,
    variations: z.boolean().default(false).describe('With its most played named continuations'),
    added: Added,
  }),
]);
export type NewRepertoire = z.infer<typeof NewRepertoire>;

export const NewAnswer = z.strictObject({
  startFen: Text(100).optional().describe('As in an exit. Left out: the usual start'),
  moves: Moves.describe("As in an exit. The last is the opponent's, from a position of the repertoire"),
  answer: Text(20).describe('The move to prepare, in SAN or UCI'),
});

export const SuggestionsQuery = z.object({ fen: Text(100) });

export const JudgementQuery = z.object({
  fen: Text(100),
  move: Text(20).describe('In SAN or UCI'),
  prepared: Text(20).optional().describe('The prepared move, if the sentence is to name one'),
});

export const RepertoireChange = z.strictObject({ name: RepertoireName });

export const RepertoireUploadQuery = z.object({
  name: RepertoireName.optional().describe("Left out: the name it has, or else the study's or first chapter's"),
  colour: Side.optional().describe("Left out: the colour it has, or else the file's `Orientation` tags"),
  encoding: Encoding,
  rename: z.stringbool().optional().describe("When replacing, takes the file's name in place of the one it has"),
  mayLoseMost: z
    .stringbool()
    .optional()
    .describe(
      'Whether a replacement may leave out most of your moves. Left out: unless it is plainly for the other colour',
    ),
  isCopy: z
    .stringbool()
    .optional()
    .describe("The file is a repertoire's own PGN. It keeps every chapter, and is not added if you have it already"),
});
export type RepertoireUploadQuery = z.infer<typeof RepertoireUploadQuery>;

export const MOST_REPERTOIRE_BYTES = 3_000_000;
export const REPERTOIRE_TOO_LARGE = `The file is larger than the limit of ${MOST_REPERTOIRE_BYTES / 1e6} MB. Split it into several repertoires.`;

export const RepertoireUpload = z.object({
  repertoire: Repertoire,
  chapters: z.int().describe('How many were read'),
  mistakes: z.int().describe('Your moves that the file marks as mistakes, which are not prepared'),
  notes: z
    .array(
      z.object({
        line: z.int(),
        reason: z.string(),
        chapterLeftOut: z.int().optional().describe('The chapter’s number, if the fault cost the whole of it'),
      }),
    )
    .describe('The first 50 faults in the file'),
  faults: z.int().describe('How many there are in all'),
  cuts: z
    .array(
      z.object({
        chapter: z.string(),
        move: z.string().describe('With its number and sign, as `2. Qh5?`'),
        after: z.string().describe("The opponent's move before it. Empty at the start of a chapter"),
        following: z.int().describe('Your later moves that went with it'),
        isTaughtElsewhere: z.boolean().describe('Another line teaches the move itself, so that is still asked'),
      }),
    )
    .describe("Where a chapter's line ends at a move of yours that it warns against: the 50 that cost the most"),
  cutsInAll: z.int(),
  otherColourChapters: z.int().describe('How many were left out as being for the other colour'),
  sample: TextSample,
});
export type RepertoireUpload = z.infer<typeof RepertoireUpload>;
