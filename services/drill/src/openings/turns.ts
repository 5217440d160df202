import { setImmediate } from 'node:timers/promises';

/** How long work may hold the thread before other players' requests have a turn. */
const TURN_MILLIS = 2;

/** A function for long work to await between its steps. */
export function takingTurns(signal: AbortSignal): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN_MILLIS) return;
    await setImmediate(undefined, { signal });
    since = performance.now();
  };
}
