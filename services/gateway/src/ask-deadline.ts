import type { Exercise } from '@chessdrills/contracts/drill';
import type { CallSettings } from '@chessdrills/runtime';

/** A position that the player gives may have to wait for the engine. A page gives up after 15 seconds. */
export function askDeadline(exercise?: Partial<Pick<Exercise, 'fen'>>): CallSettings {
  return exercise?.fen ? { deadlineMillis: 14_000 } : {};
}
