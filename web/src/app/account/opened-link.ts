import { inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import type { Link } from '@chessdrills/contracts/http';
import type { ApiRequest } from '@chessdrills/ui/api/request';
import { catchError, map, of, startWith, switchMap } from 'rxjs';
import { Api } from '@chessdrills/ui/api/api';
import { toFailure, type Failure } from '@chessdrills/ui/api/failure';

interface OpenedLink<T> {
  accepted?: { token: string; value: T };
  failure?: Failure;
}

/** Posts the token in the page's fragment, and again when another link is pasted over it, which loads nothing. */
export function openedLink<T>(post: (body: Link) => ApiRequest<T>): Signal<OpenedLink<T>> {
  const api = inject(Api);
  const outcomes = inject(ActivatedRoute).fragment.pipe(
    map((fragment) => fragment ?? ''),
    switchMap((token) =>
      api.send(post({ token })).pipe(
        map((value): OpenedLink<T> => ({ accepted: { token, value } })),
        catchError((error) => of({ failure: toFailure(error) })),
        startWith({}),
      ),
    ),
  );
  return toSignal(outcomes, { requireSync: true });
}
