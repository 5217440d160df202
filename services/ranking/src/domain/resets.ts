import { RESET_RULE, type ListChoice } from '@chessdrills/drills';
import { holdersOf, leftAfter, type Answer } from './scores';
import { TABLES, type Table } from './tables';

const WINDOW_MILLIS = RESET_RULE.days * 24 * 60 * 60_000;
/** Enough to take a minimum of one answer to the most. */
const MOST_DOUBLINGS = Math.ceil(Math.log2(RESET_RULE.mostAnswers));

/** What the reset rule keeps of one table. Strikes do not change it, so that a refold can leave it alone. */
interface TableResets {
  /** The lists that hold the answers since the last reset, timeouts apart. */
  heldBy: ListChoice[];
  /** When the latest resets that count were made. */
  times: number[];
  /** How many times the answers needed have been doubled. */
  doublings: number;
}
export type Resets = Partial<Record<Table, TableResets>>;

export interface Reset {
  lists: ListChoice;
  time: number;
  underRule: boolean;
}

const NEVER: TableResets = { heldBy: [], times: [], doublings: 0 };

/** An operator's minimum holds even where it is above the rule's most. */
export function answersNeeded(minAnswers: number, doublings: number): number {
  return Math.max(minAnswers, Math.min(RESET_RULE.mostAnswers, minAnswers * 2 ** doublings));
}

export function doublingsIn({ resets }: { resets?: Resets }, table: Table): number {
  return resets?.[table]?.doublings ?? 0;
}

/** Timeouts are left out, or the question that a reset closes would change the price that its dialog gave. */
export function noteAnswer(resets: Resets, answer: Answer): Resets {
  let next = resets;
  for (const { table, heldBy } of answer.timedOut ? [] : holdersOf(answer)) {
    const own = next[table] ?? NEVER;
    if (!own.heldBy.includes(heldBy)) next = { ...next, [table]: { ...own, heldBy: [...own.heldBy, heldBy] } };
  }
  return next;
}

/** Whether a reset would take answers out of a table. Only such a reset counts towards the rule. */
export function clears({ resets }: { resets?: Resets }, table: Table, lists: ListChoice): boolean {
  return resets?.[table]?.heldBy.some((held) => leftAfter(held, lists) === 'none') ?? false;
}

export function noteReset(resets: Resets, { lists, time, underRule }: Reset): Resets {
  const next = { ...resets };
  for (const table of TABLES) {
    const own = resets[table];
    if (!own) continue;
    const heldBy = [...new Set(own.heldBy.map((held) => leftAfter(held, lists)))].filter((held) => held !== 'none');
    const recent = own.times.filter((earlier) => time - earlier < WINDOW_MILLIS).slice(-MOST_DOUBLINGS);
    if (underRule && clears({ resets }, table, lists)) {
      next[table] = { heldBy, times: [...recent, time], doublings: recent.length };
    } else {
      // With nothing left to lose, a member pays no more than a reset would cost today.
      next[table] = { ...own, heldBy, doublings: Math.min(own.doublings, heldBy.length ? Infinity : recent.length) };
    }
  }
  return next;
}
