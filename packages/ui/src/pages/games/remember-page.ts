import { Location } from '@angular/common';
import { effect, inject, type WritableSignal } from '@angular/core';

/** Keeps a list's page in the browser's history, so that Back from a game, or a reload, returns to it. */
export function rememberPage(trail: WritableSignal<string[]>): void {
  const location = inject(Location);
  let isRestored = false;
  effect(() => {
    const [shown, state] = [trail(), location.getState() as { trail?: string[] } | null];
    if (!isRestored && state?.trail) trail.set(state.trail);
    else if (shown.length > 0 || state?.trail) location.replaceState(location.path(), '', { ...state, trail: shown });
    isRestored = true;
  });
}
