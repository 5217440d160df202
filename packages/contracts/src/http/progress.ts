import { DRILL_NAMES } from '@chessdrills/drills';
import * as z from 'zod';
import { NextPageToken, PageQuery } from './common';
import { Explanations } from '@chessdrills/drills/explanations/schemas';
import { Square } from '@chessdrills/drills/schemas';
import { Track } from '@chessdrills/drills/progress/schemas';
import { Sitting } from './sittings';

const Drill = z.enum(DRILL_NAMES);

export const TodayQuery = z.object({
  timeZone: z.string().max(64).default('UTC').describe('An IANA name, such as Europe/London'),
});

export const PastAnswersQuery = PageQuery.extend({ drill: Drill.optional().describe('Left out: every drill') });

export const PastAnswer = z.object({
  version: z.int().describe('Higher for a later answer'),
  drill: Drill,
  track: Track,
  focus: Sitting.shape.focus,
  time: z.iso.datetime(),
  fen: z.string(),
  millis: z.int(),
  error: z.int(),
  slow: z.boolean().describe('It took long enough to be retried for that alone'),
  timedOut: z.boolean(),
  right: z.array(Square).describe('The squares that were answered rightly, except on a whole board'),
  wrong: z.array(Square),
  recap: z.string().describe('What happened, in English'),
  explanations: Explanations,
});
export type PastAnswer = z.infer<typeof PastAnswer>;

export const PastAnswers = z.object({ answers: z.array(PastAnswer), nextPageToken: NextPageToken });
export type PastAnswers = z.infer<typeof PastAnswers>;
