import * as z from 'zod';

export const StudyTopic = z.enum(['hardest', 'learning', 'unfair', 'resets', 'retention']);
export type StudyTopic = z.infer<typeof StudyTopic>;

const DisputedQuestion = z.object({
  fen: z.string(),
  move: z.string().optional().describe('The move that `safe` asks about, in SAN'),
  square: z.string().describe('Empty in `safe` and `threat`'),
  right: z.string().describe('The solution, as in a history'),
  given: z.string().describe('The wrong answer that they agree on'),
  agreed: z.int().describe('How many gave it'),
  retired: z.boolean().describe('When the study ran'),
});

const ResetRecord = z.object({
  resets: z.int().describe('Those that took answers off the list'),
  efficiency: z.number().optional().describe('Since the last one, in seconds. Absent if they have not answered since'),
  efficiencyWithout: z.number().describe('Over all their answers'),
  rank: z.int().optional().describe('Absent if not listed'),
  rankWithout: z.int().optional().describe('If they alone had never reset'),
});

export const Figure = z
  .object({
    measure: z.string().describe('Such as `missRate`. Each study has its own'),
    drill: z.string().describe('Empty if it is about no one drill'),
    subject: z.string().describe('Such as an idea, a range of answer numbers or a list'),
    group: z.string().describe("Such as `all`, `member`, a band of ratings or a cohort's month"),
    count: z.int().describe('The squares, answers, games, accounts or visits that it rests on. 0 if it is hidden'),
    players: z.int(),
    estimate: z
      .object({ value: z.number(), low: z.number(), high: z.number() })
      .optional()
      .describe('With its 95% interval. Absent if there is too little data'),
    standsOut: z.boolean().describe('It is a finding'),
    sentence: z.string().describe('The finding in English, or empty'),
    playerId: z.string().describe('Empty but in the group `member`'),
    username: z.string(),
    others: z.number().optional().describe('What a finding compares the value with'),
    question: DisputedQuestion.optional(),
    resets: ResetRecord.optional(),
  })
  .meta({ id: 'Figure' });
export type Figure = z.infer<typeof Figure>;

export const Study = z.object({
  topic: StudyTopic,
  verdict: z.enum(['found', 'nothing', 'tooLittleData']),
  summary: z.string().describe('The verdict in English'),
  figures: z.array(Figure),
});
export type Study = z.infer<typeof Study>;
