import type { Exercise } from '@chessdrills/contracts/drill';
import type { CallSettings } from '@chessdrills/runtime';

/** A position that the player gives, or missed before it was checked, may have to wait for the engine. A page gives up after 15 seconds. */
export function askDeadline(exercise?: Partial<Pick<Exercise, 'fen' | 'focus'>>): CallSettings {
  return exercise?.fen || exercise?.focus === 'FOCUS_MISSES' ? { deadlineMillis: 14_000 } : {};
}
