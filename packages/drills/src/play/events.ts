import type { Choice } from '../drills/opening/choose';
import type { Answered } from '../progress/answered';
import type { Weakness } from '../progress/trials';
import type { RatingChange } from '../ratings/schemas';
import type { DrillQuestion, Given } from '../registry';
import type { Provenance } from '../supply';
import type { TodayMark } from '../today/session';
import type { Sitting, SittingKind } from './sitting';
import type { SittingSummary } from './schemas';

export type DrawnQuestion = DrillQuestion & Provenance & Weakness & Pick<Answered, 'difficulty'>;

export type Channel = 'web' | 'api' | 'app';

/** A question that has been put to a player. */
export type AskedQuestion = DrawnQuestion &
  SittingKind & { id: string; askedAt: number; channel: Channel; rulesVersion: number; today?: TodayMark };

export type Outcome = 'answered' | 'timedOut' | 'forgiven' | 'void';

/** Everything about an answer, so that neither a repeat nor a replay needs any other event. */
export interface ClosedQuestion {
  question: AskedQuestion;
  outcome: Outcome;
  given: Given;
  error: number;
  millis: number;
  sitting: Sitting;
  summary: SittingSummary | null;
  /** Given if the answer was rated. */
  playerRating?: RatingChange;
  /** Given in Today, as `millis` has a limit. */
  closedAt?: number;
}

export type PlayEvent =
  | { type: 'QuestionAsked'; data: { question: AskedQuestion; startsOver: boolean } }
  | { type: 'QuestionClosed'; data: ClosedQuestion };

/** The next opening question goes on from it. */
export function openingMoveIn({ question, given }: ClosedQuestion, at: number): Choice['previous'] {
  return question.drill === 'opening' && typeof given === 'string' ? { question, given, at } : undefined;
}
