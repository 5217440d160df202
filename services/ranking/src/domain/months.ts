import { holdersOf, scoreOf, sum, type Answer, type Score } from './scores';
import type { Table } from './tables';

/** A player's sums by UTC month, as in 2027-01, and by table. No reset clears them. */
export type MonthScores = Record<string, Partial<Record<Table, Score>>>;

/** A month's edition of a table. */
export interface Edition {
  month: string;
  finished: boolean;
}

export const isMonth = (text: string) => /^[1-9]\d{3}-(0[1-9]|1[0-2])$/.test(text);

export function monthOf(time: number): string {
  const date = new Date(time);
  return `${date.getUTCFullYear()}-${String(date.getUTCMonth() + 1).padStart(2, '0')}`;
}

export const startOf = (month: string) => Date.parse(`${month}-01T00:00:00Z`);

/** The first instant of the next month. */
export function endOf(month: string): number {
  const date = new Date(startOf(month));
  return date.setUTCMonth(date.getUTCMonth() + 1);
}

export const editionAt = (month: string, moment: number): Edition => ({ month, finished: endOf(month) <= moment });

/** The moment whose rules an edition has. A finished month keeps those that it ended with. */
export const ruledAt = (month: string, moment: number) => Math.min(moment, endOf(month) - 1);

/** From `last` back to `first`. */
export function monthsBack(last: string, first: string): string[] {
  const months = [];
  for (let month = last; month >= first; month = monthOf(startOf(month) - 1)) months.push(month);
  return months;
}

export function withMonthly(months: MonthScores, answer: Answer): MonthScores {
  const [month, score] = [monthOf(answer.time), scoreOf(answer)];
  const tables = { ...months[month] };
  for (const { table } of holdersOf(answer)) tables[table] = tables[table] ? sum(tables[table], score) : score;
  return { ...months, [month]: tables };
}
