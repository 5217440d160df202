import { computed, effect, inject, signal, untracked, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { outdates } from '@chessdrills/contracts/http/topics';
import { tap } from 'rxjs';
import { BACKEND } from '../api/backend';
import { Changes } from '../api/changes';
import { toFailure, type Failure } from '../api/failure';
import { retryOutages } from '../api/outcome';
import { pathOf, type ReadRequest } from '../api/request';

export interface Query<T> {
  value: Signal<T | undefined>;
  failure: Signal<Failure | null>;
  loading: Signal<boolean>;
  reload: () => void;
  /** Drops a value that is known to be wrong, until the next one comes. */
  clear: () => void;
}

interface Options<T> {
  /** For work under way on the server: how soon to look again, or false once there is no need. */
  pollMillis?: (value: T) => number | false;
}

/**
 * A GET that lasts as long as its component. It is made again when a signal in `describe` changes, after a change that
 * touches what it reads, and through an outage. Null asks for nothing.
 */
export function query<T>(describe: () => ReadRequest<T> | null, { pollMillis }: Options<T> = {}): Query<T> {
  const backend = inject(BACKEND);
  const described = computed(describe, { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
  const [value, failure, loading] = [signal<T | undefined>(undefined), signal<Failure | null>(null), signal(false)];
  const reloads = signal(0);
  const reload = () => reloads.update((count) => count + 1);
  let path: string | null = null;
  /** Unknown until the first response, so that any change before it has the request made again. */
  let reads: string | null = null;

  function fail(error: unknown): void {
    const found = toFailure(error);
    failure.set(found);
    loading.set(false);
    if (!found.outage) value.set(undefined);
  }

  function load(request: ReadRequest<T> | null) {
    const next = request && pathOf(request);
    // A list stays on screen while its next page loads, but one member is never shown under another's address.
    if (next !== path) {
      [path, reads] = [next, null];
      value.set(undefined);
      failure.set(null);
    }
    loading.set(request !== null);
    if (!request) return undefined;
    return backend(request)
      .pipe(tap({ error: fail }), retryOutages())
      .subscribe({
        next({ body, topics }) {
          reads = topics;
          value.set(body);
          failure.set(null);
          loading.set(false);
        },
        error: fail,
      });
  }

  effect((onCleanup) => {
    const request = described();
    reloads();
    const subscription = untracked(() => load(request));
    onCleanup(() => subscription?.unsubscribe());
  });
  effect((onCleanup) => {
    const shown = value();
    const millis = shown !== undefined && !loading() && !failure() && pollMillis?.(shown);
    if (!millis) return;
    const timer = setTimeout(reload, millis);
    onCleanup(() => clearTimeout(timer));
  });
  inject(Changes)
    .touched.pipe(takeUntilDestroyed())
    .subscribe((touched) => outdates(touched, reads) && reload());

  return { value, failure, loading, reload, clear: () => value.set(undefined) };
}
