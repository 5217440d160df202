import type { AskQuestionRequest, Exercise, ReportQuestionRequest } from '@chessdrills/contracts/drill';
import { SITTING_LENGTH, type DrillName } from '@chessdrills/drills';

export const DAY = 24 * 60 * 60_000;
export const EVENINGS = 16;
export const DAYS_APART = 7;
export const VISITS_A_WEEK = 25;
/** Enough for a place in a month from one evening, wherever the calendar cuts the weeks. */
const MATCH_LENGTH = 3 * SITTING_LENGTH;

/** Played besides ranked counting. */
export interface ExtraSitting {
  /** The player, by their place among the simulated ones. */
  player: number;
  evening: number;
  questions: number;
  request: Partial<AskQuestionRequest>;
}

function extra(
  players: number[],
  evenings: number[],
  drill: Exercise['drill'],
  questions = SITTING_LENGTH,
): ExtraSitting[] {
  const exercise = { drill, newSitting: false, libraryId: '', fen: '', focus: 'FOCUS_UNSPECIFIED' } as const;
  const request = { exercise, lists: drill?.$case === 'result' ? undefined : ('LISTS_NONE' as const) };
  return players.flatMap((player) => evenings.map((evening) => ({ player, evening, questions, request })));
}

/**
 * Enough to fill the points tables and the statistics. Each answer lengthens the first start, so there are no more.
 * An evening's are played at the same time, so nobody may have two.
 */
export const EXTRA_SITTINGS: ExtraSitting[] = [
  ...extra([0, 1, 3, 4], [9], { $case: 'result', value: { distance: 5 } }, MATCH_LENGTH),
  ...extra([0, 2], [6, 10, 14], { $case: 'result', value: { distance: 10 } }),
  ...[1, 2, 3, 4].flatMap((level) => extra([level - 1], [level], { $case: 'count', value: { level } })),
  ...extra([1], [8], { $case: 'count', value: { level: 2, seeAhead: 2 } }),
  ...extra([0, 3], [12], { $case: 'hanging', value: {} }),
  ...extra([0, 3], [11], { $case: 'board', value: { quadrant: true } }, 3),
  ...extra([0], [2], { $case: 'safe', value: { level: 1 } }),
  ...extra([0, 1], [3, 7], { $case: 'safe', value: {} }),
  ...extra([0, 2], [4, 8], { $case: 'threat', value: {} }),
  ...extra([0], [15], { $case: 'opening', value: { repertoire: '', ahead: false, teach: false, from: '' } }, 3),
];

const match = (players: number[], evening: number) =>
  players.map((player) => ({ player, evening, questions: MATCH_LENGTH, request: {} }));

/** Long ranked sittings, which fill the lists of a finished month and of the latest evening's. */
export const MATCHES: ExtraSitting[] = [...match([0, 1, 4, 9, 14], 9), ...match([0, 2, 11, 15], EVENINGS - 1)];

/** Played after the others, by the first player, whose games are reviewed. They leave cards that are due by today. */
export const CARD_SITTINGS: ExtraSitting[] = extra([0], [10, 12, 14], { $case: 'mistake', value: { ahead: true } }, 6);

/** The first question that is played in each of these drills is reported, so that the console has reports to show. */
export const REPORTS: Partial<Record<DrillName, Omit<ReportQuestionRequest, 'questionId'>>> = {
  count: { kind: 'REPORT_KIND_UNCLEAR_EXPLANATION', note: 'I do not see why my count differs.' },
  hanging: { kind: 'REPORT_KIND_WRONG_ANSWER', note: 'Is this right?' },
  result: { kind: 'REPORT_KIND_BAD_POSITION', note: 'I knew this game.' },
};

/** The normal list's penalty in seconds, from the start of an evening. */
export const PENALTIES: Partial<Record<number, number>> = { 0: 15, 13: 30 };

/** The evening on which the operator strikes what a program answered. */
export const STRIKE_EVENING = 11;
