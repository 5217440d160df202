import { computed, DestroyRef, effect, inject, untracked, type Signal } from '@angular/core';
import { Store } from '@ngrx/store';
import type { Failure } from '../api/failure';
import { QueryActions, type QueryRequest } from './remote.actions';
import { remote } from './remote.reducer';

export interface Query<T> {
  value: Signal<T | undefined>;
  failure: Signal<Failure | null>;
  loading: Signal<boolean>;
  reload: () => void;
}

interface Options<T> {
  /** For work under way on the server: how soon to look again, or false once there is no need. */
  pollMillis?: (value: T) => number | false;
}

let lastId = 0;

/**
 * A GET that lasts as long as its component. It is made again when a signal in `describe` changes, after any change,
 * and through an outage. Null asks for nothing.
 */
export function query<T>(describe: () => QueryRequest | string | null, { pollMillis }: Options<T> = {}): Query<T> {
  const store = inject(Store);
  const id = ++lastId;
  const changes = store.selectSignal(remote.selectChanges);
  const queries = store.selectSignal(remote.selectQueries);
  const state = computed(() => queries()[id]);
  const described = computed(describe, { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) });

  function reload(): void {
    const request = described();
    store.dispatch(
      request === null
        ? QueryActions.released({ id })
        : QueryActions.requested({ id, request: typeof request === 'string' ? { path: request } : request }),
    );
  }

  effect(() => {
    described();
    changes();
    untracked(reload);
  });
  effect((onCleanup) => {
    const { value, loading, failure } = state() ?? {};
    const millis = value !== undefined && !loading && !failure && pollMillis?.(value as T);
    if (!millis) return;
    const timer = setTimeout(reload, millis);
    onCleanup(() => clearTimeout(timer));
  });
  inject(DestroyRef).onDestroy(() => store.dispatch(QueryActions.released({ id })));

  return {
    value: computed(() => state()?.value as T | undefined),
    failure: computed(() => state()?.failure ?? null),
    loading: computed(() => state()?.loading ?? false),
    reload,
  };
}
