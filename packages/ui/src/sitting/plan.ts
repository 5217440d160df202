import type { DrillName, ProgressReport, QuestionRequest } from '@chessdrills/contracts/http';
import type { Series } from '@chessdrills/drills';

/** What a page wants a sitting of. */
export interface Plan {
  /** What every question is asked with. Without `ready` its lists must be `none`. */
  request: QuestionRequest;
  /** The series that the request is played in. Count the square has one only in see ahead. */
  series?: Series;
  /**
   * The sitting waits for a press, as any that may be ranked must. Lists that the request leaves out come from
   * the player's record: always some list if `ranked`, and perhaps none if `rankedOrPractice`.
   */
  ready?: 'ranked' | 'rankedOrPractice';
  /** Its first question starts a sitting, even if one is unfinished. */
  startsOver?: boolean;
  /** A heading for each reason of refusal that is no failure, such as having nothing left to do. */
  endings?: Partial<Record<string, string>>;
}

export type PlanOf<Name extends DrillName> = Plan & { request: { drill: Name } };

/** The position that the player gave, if they did. */
export function givenFen(plan: Plan | null): string | undefined {
  return plan && 'fen' in plan.request ? plan.request.fen : undefined;
}

export function isRetry(plan: Plan | null): plan is PlanOf<keyof ProgressReport['misses']> {
  return plan !== null && 'focus' in plan.request && plan.request.focus === 'misses';
}
