import { listed } from '@chessdrills/chess';
import { DRILL_NAMES } from '@chessdrills/drills';
import * as z from 'zod';
import { NextPageToken, PageQuery, Text } from './common';
import { Month, RankedTable, Rules } from './rankings';
import { Study, StudyTopic } from './studies';

const Time = z.iso.datetime({ offset: true });
const Count = z.int().min(0).max(1_000_000_000);
const Ideas = z.enum(['direct', 'xray', 'pin', 'check', 'skewer', 'discovery', 'releasedPin', 'behindKing']);
const DrillName = Text(20).describe(listed(DRILL_NAMES, 'or'));
const Format = z.enum(['csv', 'jsonl']).default('csv').describe('CSV or JSON Lines');

export const ReplayTable = RankedTable;
export type ReplayTable = z.infer<typeof ReplayTable>;

export const AnswerFilter = z
  .object({
    drill: DrillName,
    from: Time,
    before: Time,
    play: z.enum(['ranked', 'practice']),
    level: z.coerce.number().int().min(1).max(4),
    idea: Ideas,
    library: Text(64).describe("A library's id"),
    member: z.uuid(),
  })
  .partial();
export type AnswerFilter = z.infer<typeof AnswerFilter>;

const RuleChanges = z
  .strictObject({ penaltySeconds: z.number(), minAnswers: Count, maxMeanError: z.number() })
  .partial();
const Moment = Time.optional().describe(
  'Events up to this time count. Now, if it is absent. One in the future is refused',
);

export const ReplayRequest = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('lists'),
    moment: Moment,
    month: Month.optional().describe("A UTC month, as in 2027-01, for that month's editions"),
    normal: RuleChanges.optional(),
    blitz: RuleChanges.optional(),
    minGuesses: Count.optional(),
    ignoreResets: z.boolean().optional(),
    markAgain: z.boolean().optional().describe("Mark each answer again, under today's rules"),
    fromStart: z.boolean().optional().describe('Read the whole log, and use no checkpoint. The result is the same'),
  }),
  z.strictObject({ kind: z.literal('statistics'), moment: Moment, filter: AnswerFilter.strict().optional() }),
  z.strictObject({ kind: z.literal('course'), moment: Moment, member: z.uuid() }),
  z.strictObject({ kind: z.literal('verification') }),
  z.strictObject({ kind: z.literal('study'), moment: Moment, topic: StudyTopic }),
]);
export type ReplayRequest = z.infer<typeof ReplayRequest>;

export const ReplayPlace = z
  .object({
    rank: z.int().optional().describe('Absent if not listed'),
    score: z
      .object({ efficiency: z.number(), answers: z.int(), meanSeconds: z.number(), meanError: z.number() })
      .optional()
      .describe('On a list, if any answer counts'),
    points: z.object({ meanPoints: z.number(), guesses: z.int() }).optional().describe('In a points table, likewise'),
  })
  .meta({ id: 'ReplayPlace' });
export type ReplayPlace = z.infer<typeof ReplayPlace>;

const TableTerms = z.object({ listed: z.int(), rules: Rules.optional(), minGuesses: z.int().optional() });

const ReplayedLists = z.object({
  tables: z.array(
    z.object({
      table: ReplayTable,
      real: TableTerms,
      whatIf: TableTerms,
      moved: z.int(),
      joined: z.int(),
      left: z.int(),
    }),
  ),
  firstAt: Time.optional().describe("When the site's first question was played"),
  marksChanged: z.int(),
});

const AnswerGroup = z
  .object({ key: z.string(), answers: z.int(), meanSeconds: z.number(), meanError: z.number(), perfect: z.int() })
  .meta({ id: 'AnswerGroup' });
export type AnswerGroup = z.infer<typeof AnswerGroup>;

const Groups = z.array(AnswerGroup);
const Statistics = z.object({
  total: AnswerGroup,
  byDrill: Groups,
  byIdea: Groups.describe('Of single squares, each under its hardest idea'),
  byLevel: Groups,
  byLibrary: Groups,
});

const TableCourse = z.object({
  table: ReplayTable,
  points: z.array(z.object({ at: Time, place: ReplayPlace })),
  spells: z.array(z.object({ from: Time, until: Time.optional(), place: ReplayPlace })).describe('Between resets'),
});
export type TableCourse = z.infer<typeof TableCourse>;

const Difference = z.object({
  playerId: z.string().describe('Empty if the account is deleted'),
  username: z.string(),
  view: z.string(),
  subject: z.string(),
  live: z.string(),
  replayed: z.string(),
});

export const Replay = z
  .object({
    id: z.string(),
    state: z.enum(['waiting', 'running', 'done', 'cancelled', 'failed']),
    moment: Time.describe('Send it again to reproduce the run'),
    eventsRead: z.int(),
    eventsTotal: z.int().describe('An estimate, and 0 until there is one'),
    createdAt: Time,
    expiresAt: Time,
    failure: z.string().optional(),
    lists: ReplayedLists.optional(),
    statistics: Statistics.optional(),
    course: z.object({ username: z.string(), simulated: z.boolean(), tables: z.array(TableCourse) }).optional(),
    verification: z.object({ players: z.int(), differences: z.array(Difference), truncated: z.boolean() }).optional(),
    study: Study.optional(),
  })
  .meta({ id: 'Replay' });
export type Replay = z.infer<typeof Replay>;

export const ReplayParams = z.object({ id: z.string().max(64) });
export const ReplayQuery = z.object({ waitMillis: z.coerce.number().int().min(0).max(3_000).default(0) });
export const ReplayRowsQuery = PageQuery.extend({ table: ReplayTable.default('normal') });
export const ReplayExportQuery = z.object({ table: ReplayTable.default('normal'), format: Format });
export const AnswersExportQuery = AnswerFilter.extend({ format: Format, moment: Moment });
export const EventsExportQuery = z.object({ format: Format, moment: Moment });

const ReplayRow = z.object({
  playerId: z.string(),
  username: z.string(),
  simulated: z.boolean(),
  real: ReplayPlace,
  whatIf: ReplayPlace,
  movement: z.int().optional().describe('Places gained in the what-if. Absent unless listed in both'),
});
export type ReplayRow = z.infer<typeof ReplayRow>;

export const ReplayRows = z.object({ rows: z.array(ReplayRow), total: z.int(), nextPageToken: NextPageToken });
export type ReplayRows = z.infer<typeof ReplayRows>;

export const NamesQuery = z.object({ search: Text(256).default('') });
export const NamedMembers = z.object({
  members: z.array(z.object({ id: z.string(), username: z.string(), simulated: z.boolean() })).describe('At most 20'),
  total: z.int(),
});
export type NamedMembers = z.infer<typeof NamedMembers>;

const RecordedAnswer = z.object({
  drill: DrillName,
  lists: z.enum(['both', 'normal', 'blitz', 'none']),
  outcome: z.enum(['answered', 'timedOut', 'forgiven', 'void']),
  millis: z.int(),
  error: z.int(),
  struck: z.boolean(),
  level: z.int().optional(),
  distance: z.int().optional(),
  seeAhead: z.int().optional().describe('How many moves early the board was frozen'),
  points: z.int().optional(),
  ideas: z.array(Ideas),
  move: z.string().optional().describe('The move that `safe` asked about, in SAN'),
  motifs: z.array(z.string()).describe('In `safe` and `threat`, the main one first'),
  tacticLevel: z.int().optional().describe("In `safe` and `threat`, the position's level"),
  fen: z.string().nullable().describe("Null, with no parts, if the position is the player's own"),
  parts: z.array(z.object({ square: z.string(), right: z.string(), given: z.string(), correct: z.boolean() })),
});
export type RecordedAnswer = z.infer<typeof RecordedAnswer>;

const HistoryEntry = z.object({
  version: z.int(),
  at: Time,
  kind: z.enum(['answer', 'reset', 'strike', 'strikeUndone', 'unlisted', 'listed']),
  answer: RecordedAnswer.optional(),
  lists: RecordedAnswer.shape.lists.optional().describe('Of a reset'),
});
export type HistoryEntry = z.infer<typeof HistoryEntry>;

export const HistoryQuery = PageQuery.extend({ drill: DrillName.optional(), moment: Moment });
export const MemberHistory = z.object({ entries: z.array(HistoryEntry), nextPageToken: NextPageToken });
