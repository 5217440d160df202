import { seeAheadSeries, type Focus, type Level, type SeeAhead } from '@chessdrills/drills';
import type { PlanOf } from '../../../sitting/plan';
import { FOCUS_ENDINGS } from '../endings';

type CountFocus = Exclude<Focus, 'cards' | 'set'>;
export type Mode = Level | CountFocus | 'ranked';

export const FOCUS_TITLES: Record<CountFocus, string> = {
  myLevel: 'Count the square · My level',
  misses: 'Retry my misses',
  weakSpot: 'Train my weak spot',
  position: 'Count the square · Your position',
};

interface Address {
  library?: string;
  fen?: string;
  seeAhead?: SeeAhead;
}

export function planFor(mode: Mode, { library, fen, seeAhead }: Address): PlanOf<'count'> {
  const practice = { drill: 'count', lists: 'none' } as const;
  if (mode === 'ranked') return { request: { drill: 'count' }, ready: 'ranked' };
  if (mode === 'position') return { request: { ...practice, fen } };
  if (mode === 'myLevel') return { request: { ...practice, focus: mode, library: library || undefined } };
  if (typeof mode !== 'number') return { request: { ...practice, focus: mode }, endings: FOCUS_ENDINGS };
  const request = { ...practice, level: mode, library: library || undefined, seeAhead };
  return { request, series: seeAhead && seeAheadSeries(mode, seeAhead) };
}
