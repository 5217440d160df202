import type { Exercise } from '@chessdrills/contracts/drill';
import type { CallSettings } from '@chessdrills/runtime';

/** A page gives up after 15 seconds. */
export const SLOW_ASK: CallSettings = { deadlineMillis: 14_000 };

/** A position that the player gives, or missed before it was checked, may have to wait for the engine. */
export function askDeadline(exercise?: Partial<Pick<Exercise, 'fen' | 'focus'>>): CallSettings {
  return exercise?.fen || exercise?.focus === 'FOCUS_MISSES' ? SLOW_ASK : {};
}
