import type { ReplayTable } from '@chessdrills/contracts/http';
import type { Idea } from '@chessdrills/drills';
import type { Option } from '@chessdrills/ui/forms/choice';

export const TABLES: Option<ReplayTable>[] = [
  { value: 'normal', label: 'Normal' },
  { value: 'blitz', label: 'Blitz' },
  { value: 'result5', label: 'Result in 5' },
  { value: 'result10', label: 'Result in 10' },
];

/** The table that an address names, or the normal list. */
export const tableNamed = (name: string | undefined) => TABLES.find(({ value }) => value === name)?.value ?? 'normal';

export const isList = (table: ReplayTable) => table === 'normal' || table === 'blitz';

export const IDEA_NAMES: Record<string, string> = {
  direct: 'Direct',
  xray: 'X-ray',
  pin: 'Pin',
  check: 'Check',
  skewer: 'Skewer',
  discovery: 'Discovery',
  releasedPin: 'Released pin',
  behindKing: 'Behind the king',
} satisfies Record<Idea, string>;

export const optionsOf = (names: Record<string, string>) =>
  Object.entries(names).map(([value, label]) => ({ value, label }));
