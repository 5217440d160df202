import type { Answered, Given, ListChoice, Sitting, SittingKind, SittingSummary } from '@chessdrills/drills';
import type { DrawnQuestion } from '@chessdrills/drills/play';

export type Channel = 'web' | 'api';

export interface Asking extends SittingKind {
  id: string;
  askedAt: number;
  channel: Channel;
  rulesVersion: number;
}

export type Question = DrawnQuestion & Asking;

export type Outcome = 'answered' | 'timedOut' | 'forgiven' | 'void';

/** Everything about an answer, so that neither a repeat nor a replay needs any other event. */
export interface Verdict {
  question: Question;
  outcome: Outcome;
  given: Given;
  error: number;
  millis: number;
  sitting: Sitting;
  summary: SittingSummary | null;
}

/** An answer from the practice app, as the server marked it. */
export interface UploadedResult {
  id: string;
  answered: Answered;
  rulesVersion: number;
}

export type RankedLists = Exclude<ListChoice, 'none'>;

/** Versions of the player's stream, with both ends in it. */
export interface VersionRange {
  first: number;
  last: number;
}

export interface Strike {
  ranges: VersionRange[];
  /** How many ranked answers are in the ranges. */
  answers: number;
}

export type PlayerEvent =
  | { type: 'QuestionAsked'; data: { question: Question; startsOver: boolean } }
  | { type: 'QuestionClosed'; data: Verdict }
  | { type: 'ResultUploaded'; data: UploadedResult }
  | { type: 'DefaultListsChosen'; data: { lists: ListChoice } }
  | { type: 'RecordReset'; data: { lists: RankedLists } }
  | { type: 'AnswersStruck'; data: Strike }
  | { type: 'StrikeUndone'; data: { strikeVersion: number } }
  | { type: 'ListingChanged'; data: { unlisted: boolean } }
  | { type: 'FlagDismissed'; data: object }
  | { type: 'PlayerErased'; data: object };
