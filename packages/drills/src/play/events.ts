import type { Choice } from '../drills/opening/choose';
import type { DrillQuestion, Given } from '../registry';
import type { Provenance } from '../supply';
import type { Sitting, SittingKind } from './sitting';
import type { SittingSummary } from './schemas';

export type DrawnQuestion = DrillQuestion & Provenance & Pick<Sitting, 'idea'>;

export type Channel = 'web' | 'api' | 'app';

/** A question that has been put to a player. */
export type AskedQuestion = DrawnQuestion &
  SittingKind & { id: string; askedAt: number; channel: Channel; rulesVersion: number };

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
}

export type PlayEvent =
  | { type: 'QuestionAsked'; data: { question: AskedQuestion; startsOver: boolean } }
  | { type: 'QuestionClosed'; data: ClosedQuestion };

/** The next opening question goes on from it. */
export function openingMoveIn({ question, given }: ClosedQuestion, at: number): Choice['previous'] {
  return question.drill === 'opening' && typeof given === 'string' ? { question, given, at } : undefined;
}
