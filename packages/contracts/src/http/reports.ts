import { DRILL_NAMES } from '@chessdrills/drills';
import * as z from 'zod';
import { NextPageToken, PageQuery, Person, Reason, Text } from './common';
import { EvenIfLast } from './libraries';
import { Square } from '@chessdrills/drills/schemas';

export const ReportKind = z.enum(['wrongCount', 'wrongAnswer', 'unclearExplanation', 'badPosition', 'other']);
export type ReportKind = z.infer<typeof ReportKind>;

export const NewReport = z.strictObject({ kind: ReportKind, note: Text(500).optional() });

const Counts = z.object({ white: z.int(), black: z.int() });

export const QuestionReport = z.object({
  id: z.string(),
  player: Person,
  createdAt: z.iso.datetime(),
  kind: ReportKind,
  note: z.string(),
  state: z.enum(['open', 'retired', 'dismissed']),
  drill: z.enum(DRILL_NAMES),
  fen: z.string(),
  squares: z
    .array(Counts.extend({ square: Square, plain: Counts.optional().describe('On a whole board, also accepted') }))
    .describe('With their right counts. Empty in a drill that counts none'),
  move: z.string().nullable().describe('The move that the question is about, in SAN'),
  parts: z
    .array(z.object({ square: z.string(), right: z.string(), given: z.string(), correct: z.boolean() }))
    .describe("The solution beside the player's answer, as in a replay. Empty if the answer was not kept"),
  line: z.array(z.string()).describe('The moves of the solution, in SAN'),
  reasons: z.array(z.string()).describe('The explanation, in a drill that counts no squares'),
  source: z.object({
    libraryId: z.string().describe('Empty in openings, whose positions are from no library'),
    libraryName: z.string().nullable().describe('Null once the library is deleted'),
    game: z.int(),
    ply: z.int(),
  }),
});
export type QuestionReport = z.infer<typeof QuestionReport>;

export const ReportsQuery = PageQuery.extend({ state: z.enum(['open', 'closed']).default('open') });
export const QuestionReports = z.object({ reports: z.array(QuestionReport), nextPageToken: NextPageToken });

export const ReportDecision = z.strictObject({ reason: Reason.optional() });
export const Retirement = ReportDecision.extend({ evenIfLast: EvenIfLast });

export const PositionRetirement = Retirement.extend({ fen: Text(100) });

export const RetiredPositions = z.object({
  positions: z.array(z.object({ id: z.string(), fen: z.string(), retiredAt: z.iso.datetime() })),
  nextPageToken: NextPageToken,
});

export const RetiredFens = z.object({ fens: z.array(z.string()) });
