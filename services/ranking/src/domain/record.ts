import { LISTS, listsOf, type List } from '@chessdrills/drills';
import { flagAfter, runAfter, type Flag, type Run } from './flags';
import { withMonthly, type MonthScores } from './months';
import { noteAnswer, noteReset, type Reset, type Resets } from './resets';
import { afterReset, tallied, type Answer, type Attempt, type Score, type Tally } from './scores';
import type { Table } from './tables';

/** The latest practice answers that make a practice efficiency. */
const PRACTICE_WINDOW = 30;

/** Versions of a player's stream, with both ends in it. */
export interface VersionRange {
  first: number;
  last: number;
}

export interface StruckRange extends VersionRange {
  /** Not so in the strikes that were made when guesses could not be struck. */
  includesGuesses?: boolean;
}

export type RecordEvent = { version: number; time: number } & (
  | ({ type: 'answered' } & Answer)
  | ({ type: 'practised' } & Attempt)
  /** Practice that bears on no standing. */
  | { type: 'played' }
  | ({ type: 'reset' } & Reset)
  | { type: 'struck'; ranges: StruckRange[] }
  | { type: 'strikeUndone'; strikeVersion: number }
  | { type: 'listingChanged'; unlisted: boolean }
  | { type: 'flagDismissed' }
  | { type: 'erased' }
);

export interface ListRecord {
  /** The version of the last reset, or 0. */
  resetAt: number;
  /** How many answers since then are struck. */
  struck: number;
  /** The latest answers that could raise a flag. A reset hides none. */
  run: Run;
}

/** What follows from a player's stream. Its months apart, it stays this small however long they play. */
export interface PlayerRecord extends Record<List, ListRecord> {
  unlisted: boolean;
  flag: Flag | null;
  /** The version at which a flag was last dismissed, or 0. */
  dismissedAt: number;
  practice: Attempt[];
  /** The sums of the answers that count. Absent before the first. */
  tallies?: Tally[];
  /** Absent from a record that is still to be rebuilt. */
  resets?: Resets;
  /** Summed only if the fold starts with it. The live view keeps it in a table of its own. */
  months?: MonthScores;
}

const NEW_LIST: ListRecord = { resetAt: 0, struck: 0, run: [] };

export const NEW_RECORD: PlayerRecord = {
  normal: NEW_LIST,
  blitz: NEW_LIST,
  unlisted: false,
  flag: null,
  dismissedAt: 0,
  practice: [],
  resets: {},
};

export function isRankedAnswer<Event extends RecordEvent>(event: Event | undefined): event is Event & Answer {
  return event?.type === 'answered';
}

function onLists(record: PlayerRecord, lists: readonly List[], change: Partial<ListRecord>): PlayerRecord {
  const next = { ...record };
  for (const list of lists) next[list] = { ...record[list], ...change };
  return next;
}

/** After a strike or its undoing, the caller must also refold: `withoutAnswers`, then `withAnswer` for each. */
export function evolve(record: PlayerRecord, event: RecordEvent, struck = false): PlayerRecord {
  switch (event.type) {
    case 'answered':
      return Object.assign(withAnswer(record, event, struck), { resets: noteAnswer(record.resets ?? {}, event) });
    case 'practised': {
      const { millis, error } = event;
      return { ...record, practice: [...record.practice.slice(1 - PRACTICE_WINDOW), { millis, error }] };
    }
    case 'reset':
      return {
        ...onLists(record, listsOf(event.lists), { resetAt: event.version, struck: 0 }),
        tallies: afterReset(record.tallies ?? [], event.lists),
        resets: noteReset(record.resets ?? {}, event),
      };
    case 'listingChanged':
      return { ...record, unlisted: event.unlisted };
    case 'flagDismissed':
      return { ...onLists(record, LISTS, { run: [] }), flag: null, dismissedAt: event.version };
    case 'erased':
      return { ...NEW_RECORD, months: record.months && {} };
    case 'played':
    case 'struck':
    case 'strikeUndone':
      return record;
  }
}

/** Where a refold starts: resets and reviews are kept, and the sums and the flag are not. */
export function withoutAnswers(record: PlayerRecord): PlayerRecord {
  return { ...onLists(record, LISTS, { struck: 0, run: [] }), tallies: [], months: record.months && {}, flag: null };
}

export function withAnswer(record: PlayerRecord, answer: Answer, struck: boolean): PlayerRecord {
  const { version, time, millis, error } = answer;
  const isReset = (list: List) => version <= record[list].resetAt;
  const next = { ...record };
  if (!struck) next.tallies = tallied(record.tallies ?? [], answer, isReset);
  if (!struck && record.months) next.months = withMonthly(record.months, answer);
  // A guess raises no flag.
  if (answer.table) return next;
  const attempt = { time, millis, error };
  for (const list of listsOf(answer.lists)) {
    const own = record[list];
    if (struck) {
      if (!isReset(list)) next[list] = { ...own, struck: own.struck + 1 };
    } else if (version > record.dismissedAt) {
      next[list] = { resetAt: own.resetAt, struck: own.struck, run: runAfter(own.run, attempt) };
      next.flag = flagAfter(next.flag, list, next[list].run);
    }
  }
  return next;
}

/** As if the player had never reset. No reset clears a month, so the months together hold every answer that counts. */
export function withoutResets(record: PlayerRecord): PlayerRecord {
  const scores = Object.values(record.months ?? {}).flatMap((tables) => Object.entries(tables) as [Table, Score][]);
  return { ...record, resets: {}, tallies: scores.map(([table, score]) => ({ table, heldBy: 'both', score })) };
}
