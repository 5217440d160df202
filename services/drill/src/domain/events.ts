import type { Answered, Channel, ListChoice, PlayEvent } from '@chessdrills/drills';

/** An answer from the practice app, as the server marked it. */
export interface UploadedResult {
  id: string;
  answered: Answered;
  rulesVersion: number;
}

/** A first answer in a set. It was asked and timed with its attempt, apart from the player's open question. */
export interface SetResult extends UploadedResult {
  channel: Channel;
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
  /** Absent from the strikes that were made when guesses could not be struck. */
  includesGuesses?: true;
}

export interface Reset {
  lists: RankedLists;
  /** Absent from the resets that were made before the reset rule, which do not count towards it. */
  underRule?: true;
}

export type PlayerEvent =
  | PlayEvent
  | { type: 'ResultUploaded'; data: UploadedResult }
  | { type: 'SetQuestionAnswered'; data: SetResult }
  | { type: 'DefaultListsChosen'; data: { lists: ListChoice } }
  | { type: 'RecordReset'; data: Reset }
  | { type: 'AnswersStruck'; data: Strike }
  | { type: 'StrikeUndone'; data: { strikeVersion: number } }
  | { type: 'ListingChanged'; data: { unlisted: boolean } }
  | { type: 'FlagDismissed'; data: object }
  | { type: 'PlayerErased'; data: object };
