import { LISTS, listsOf, type List, type ListChoice } from '@chessdrills/drills';
import { FLAG_RULE, flagAfter, type Flag, type Run } from './flags';
import { afterReset, withGuess, type Guess, type Tallies } from './points';
import { NO_ANSWERS, plus, type Answer, type Attempt, type Score } from './scores';

/** The latest practice answers that make a practice efficiency. */
const PRACTICE_WINDOW = 30;

/** Versions of a player's stream, with both ends in it. */
export interface VersionRange {
  first: number;
  last: number;
}

export type RecordEvent = { version: number; time: number } & (
  | ({ type: 'answered' } & Answer)
  | ({ type: 'practised' } & Attempt)
  | ({ type: 'guessed'; timedOut: boolean } & Guess)
  /** Practice that bears on no standing. */
  | { type: 'played' }
  | { type: 'reset'; lists: ListChoice }
  | { type: 'struck'; ranges: VersionRange[] }
  | { type: 'strikeUndone'; strikeVersion: number }
  | { type: 'listingChanged'; unlisted: boolean }
  | { type: 'flagDismissed' }
  | { type: 'erased' }
);

export interface ListRecord {
  /** The version of the last reset, or 0. */
  resetAt: number;
  /** Over the answers since then that are not struck. */
  score: Score | null;
  /** How many since then are struck. */
  struck: number;
  /** The latest answers that could raise a flag. A reset hides none. */
  run: Run;
}

/** What follows from a player's stream. It stays this small however long they play. */
export interface PlayerRecord extends Record<List, ListRecord> {
  unlisted: boolean;
  flag: Flag | null;
  /** The version at which a flag was last dismissed, or 0. */
  dismissedAt: number;
  practice: Attempt[];
  /** Absent before the first guess. */
  guesses?: Tallies;
}

const NEW_LIST: ListRecord = { resetAt: 0, score: null, struck: 0, run: [] };

export const NEW_RECORD: PlayerRecord = {
  normal: NEW_LIST,
  blitz: NEW_LIST,
  unlisted: false,
  flag: null,
  dismissedAt: 0,
  practice: [],
};

function onLists(record: PlayerRecord, lists: readonly List[], change: Partial<ListRecord>): PlayerRecord {
  const next = { ...record };
  for (const list of lists) next[list] = { ...record[list], ...change };
  return next;
}

/** After a strike or its undoing, the caller must also refold: `withoutAnswers`, then `withAnswer` for each. */
export function evolve(record: PlayerRecord, event: RecordEvent): PlayerRecord {
  switch (event.type) {
    case 'answered':
      return withAnswer(record, event, false);
    case 'practised': {
      const { millis, error } = event;
      return { ...record, practice: [...record.practice.slice(1 - PRACTICE_WINDOW), { millis, error }] };
    }
    case 'guessed':
      return { ...record, guesses: withGuess(record.guesses ?? [], event) };
    case 'reset':
      return {
        ...onLists(record, listsOf(event.lists), { resetAt: event.version, score: null, struck: 0 }),
        guesses: record.guesses && afterReset(record.guesses, event.lists),
      };
    case 'listingChanged':
      return { ...record, unlisted: event.unlisted };
    case 'flagDismissed':
      return { ...onLists(record, LISTS, { run: [] }), flag: null, dismissedAt: event.version };
    case 'erased':
      return NEW_RECORD;
    case 'played':
    case 'struck':
    case 'strikeUndone':
      return record;
  }
}

/** Where a refold starts: resets and reviews are kept, and all that follows from ranked answers is not. */
export function withoutAnswers(record: PlayerRecord): PlayerRecord {
  return { ...onLists(record, LISTS, { score: null, struck: 0, run: [] }), flag: null };
}

export function withAnswer(record: PlayerRecord, answer: Answer, struck: boolean): PlayerRecord {
  const { version, time, millis, error } = answer;
  const next = { ...record };
  for (const list of listsOf(answer.lists)) {
    const own = (next[list] = { ...record[list] });
    if (version > own.resetAt) {
      if (struck) own.struck++;
      else own.score = { ...plus(own.score ?? NO_ANSWERS, answer), reachedAt: time };
    }
    if (version > record.dismissedAt && !struck) {
      own.run = [...own.run.slice(1 - FLAG_RULE.runLength), { time, millis, error }];
      next.flag = flagAfter(next.flag, list, own.run);
    }
  }
  return next;
}
