import type { Answered, ListChoice, PlayEvent } from '@chessdrills/drills';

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
  | PlayEvent
  | { type: 'ResultUploaded'; data: UploadedResult }
  | { type: 'DefaultListsChosen'; data: { lists: ListChoice } }
  | { type: 'RecordReset'; data: { lists: RankedLists } }
  | { type: 'AnswersStruck'; data: Strike }
  | { type: 'StrikeUndone'; data: { strikeVersion: number } }
  | { type: 'ListingChanged'; data: { unlisted: boolean } }
  | { type: 'FlagDismissed'; data: object }
  | { type: 'PlayerErased'; data: object };
