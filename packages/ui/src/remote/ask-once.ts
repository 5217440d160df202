import { computed, inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { catchError, EMPTY, map, of, switchMap } from 'rxjs';
import { Api } from '../api/api';
import { toFailure, type Failure } from '../api/failure';
import type { ReadRequest } from '../api/request';

/**
 * A GET that costs the engine's time, so no change or outage makes it again, as they would a `query`. It has neither a
 * value nor a failure while it waits, or while `describe` gives null.
 */
export function askOnce<T>(describe: () => ReadRequest<T> | null): Signal<{ value?: T; failure?: Failure }> {
  const api = inject(Api);
  const described = computed(describe, { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
  const send = (request: ReadRequest<T>) =>
    api.send(request).pipe(
      map((value) => ({ request, value })),
      catchError((error) => of({ request, failure: toFailure(error) })),
    );
  const latest = toSignal(toObservable(described).pipe(switchMap((request) => (request ? send(request) : EMPTY))));
  return computed(() => {
    const reply = latest();
    return reply?.request === described() ? reply : {};
  });
}
