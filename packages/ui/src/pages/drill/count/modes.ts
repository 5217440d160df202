import type { Focus, Level } from '@chessdrills/drills';
import type { PlanOf } from '../../../sitting/plan';
import { FOCUS_ENDINGS } from '../endings';

export type Mode = Level | Focus | 'ranked';

export const FOCUS_TITLES: Record<Focus, string> = {
  misses: 'Retry my misses',
  weakSpot: 'Train my weak spot',
  position: 'Count the square · Your position',
};

export function planFor(mode: Mode, { library, fen }: { library?: string; fen?: string }): PlanOf<'count'> {
  const practice = { drill: 'count', lists: 'none' } as const;
  if (mode === 'ranked') return { request: { drill: 'count' }, ready: 'ranked' };
  if (mode === 'position') return { request: { ...practice, fen } };
  if (typeof mode === 'number') return { request: { ...practice, level: mode, library: library || undefined } };
  return { request: { ...practice, focus: mode }, endings: FOCUS_ENDINGS };
}
