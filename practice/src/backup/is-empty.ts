import { computed, type Signal } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';

/** Whether this copy has neither results nor games of the player's to lose. Undefined until that is known. */
export function injectIsEmpty(): Signal<boolean | undefined> {
  const [progress, added] = [query(() => request('GET /progress')), query(() => request('GET /games/sources'))];
  return computed(() => {
    const [answers, sources] = [progress.value()?.answers, added.value()?.sources];
    return answers === undefined || !sources ? undefined : answers + sources.length === 0;
  });
}
