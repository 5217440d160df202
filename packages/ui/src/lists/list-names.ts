import type { RankedTable } from '@chessdrills/contracts/http';
import type { ListChoice } from '@chessdrills/drills';
import type { Option } from '../forms/choice';

export const LIST_NAMES: Record<ListChoice, string> = {
  both: 'Both lists',
  normal: 'Normal',
  blitz: 'Blitz',
  none: 'Practice',
};

export const TABLE_NAMES: Record<RankedTable, string> = {
  normal: 'Normal list',
  blitz: 'Blitz list',
  result5: 'Points table, 5 moves',
  result10: 'Points table, 10 moves',
};

const MONTH = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });

/** "January 2027", for 2027-01. */
export const monthName = (month: string) => MONTH.format(new Date(`${month}-01T00:00:00Z`));

export function listOptions<T extends ListChoice>(...choices: T[]): Option<T>[] {
  return choices.map((value) => ({ value, label: LIST_NAMES[value] }));
}
