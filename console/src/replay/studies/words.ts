import type { Figure } from '@chessdrills/contracts/http';
import type { Pattern } from '@chessdrills/drills';
import { DRILL_TITLES } from '@chessdrills/ui/drill-tiles/drill-catalogue';
import { monthName } from '@chessdrills/ui/lists/list-names';
import { MOTIF_NAMES } from '@chessdrills/ui/refutation/motif-names';
import { IDEA_NAMES } from '../words';

const PATTERN_NAMES: Record<Pattern, string> = {
  falseAlarm: 'All is safe',
  undefended: 'Undefended piece',
  cheaperAttacker: 'Cheaper attacker',
  outnumbered: 'Outnumbered',
  draw: 'Draw',
  upset: 'Win with less material',
};
const NAMES: Record<string, string> = { all: 'Everyone', ...DRILL_TITLES };

/** Of a drill, a cohort or everyone. */
export const nameOf = (key: string) => NAMES[key] ?? (/^\d{4}-\d\d$/.test(key) ? monthName(key) : key);

/** Names keys from a table of its own first. */
export const namedBy = (names: Record<string, string>) => (key: string) => names[key] ?? nameOf(key);

export function subjectName({ drill, subject }: Pick<Figure, 'drill' | 'subject'>): string {
  const counts = drill === 'count' || drill === 'board';
  return namedBy(counts ? IDEA_NAMES : { ...MOTIF_NAMES, ...PATTERN_NAMES })(subject);
}

const number = (options: Intl.NumberFormatOptions) => {
  const format = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 1, ...options });
  return (value: number) => format.format(value).replace('-', '−');
};

export const FORMATS = {
  share: number({ style: 'percent' }),
  change: number({ style: 'percent', signDisplay: 'exceptZero' }),
  /** Of a difference between two shares. */
  points: (value: number) => number({ signDisplay: 'exceptZero' })(100 * value),
  plain: number({ minimumFractionDigits: 1 }),
  signed: number({ minimumFractionDigits: 1, signDisplay: 'exceptZero' }),
};
export type Format = keyof typeof FORMATS;
