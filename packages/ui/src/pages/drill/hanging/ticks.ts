import type { DraftRules } from '../../../sitting/draft';

export interface Ticks {
  /** Empty says that nothing hangs. Null has said nothing yet. */
  ticked: string[] | null;
  /** A file that waits for its rank, or a square that turned out to have nothing to tick. */
  typed: string;
}

export const HANGING_DRAFT: DraftRules<'hanging', Ticks> = {
  blank: () => ({ ticked: null, typed: '' }),
  toKeep: ({ ticked }) => ticked && { ticked, typed: '' },
};

export function toggleSquare(ticks: Ticks, square: string): Ticks {
  const before = ticks.ticked ?? [];
  const ticked = before.includes(square) ? before.filter((other) => other !== square) : [...before, square];
  return { ticked: ticked.length ? ticked : null, typed: '' };
}

export function toggleNone({ ticked }: Ticks): Ticks {
  return { ticked: ticked?.length === 0 ? null : [], typed: '' };
}
