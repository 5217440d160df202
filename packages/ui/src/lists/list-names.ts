import type { ListChoice } from '@chessdrills/drills';
import type { Option } from '../forms/choice';

export const LIST_NAMES: Record<ListChoice, string> = {
  both: 'Both lists',
  normal: 'Normal',
  blitz: 'Blitz',
  none: 'Practice',
};

export function listOptions<T extends ListChoice>(...choices: T[]): Option<T>[] {
  return choices.map((value) => ({ value, label: LIST_NAMES[value] }));
}
