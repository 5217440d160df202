export const LISTS = ['normal', 'blitz'] as const;
export type List = (typeof LISTS)[number];

/** Which lists a question is played for; `none` is practice. */
export type ListChoice = List | 'both' | 'none';

const LISTS_OF: Record<ListChoice, readonly List[]> = { both: LISTS, normal: ['normal'], blitz: ['blitz'], none: [] };

export const listsOf = (choice: ListChoice) => LISTS_OF[choice];

export interface ListRules {
  /** What each point of error costs. */
  penaltyMillis: number;
  /** To be listed takes this many answers… */
  minAnswers: number;
  /** …and a mean error of at most this. */
  maxMeanError: number;
}

export type RulesByList = Record<List, ListRules>;

/** Integer sums over some answers, from which any penalty's efficiency follows. */
export interface Totals {
  answers: number;
  millis: number;
  error: number;
}

/** Mean time plus mean error times the penalty, in seconds. Lower is better. */
export function efficiency({ answers, millis, error }: Totals, penaltyMillis: number): number {
  return (millis + error * penaltyMillis) / (answers * 1000);
}

export function shareAList(one: ListChoice, other: ListChoice): boolean {
  return listsOf(one).some((list) => listsOf(other).includes(list));
}
