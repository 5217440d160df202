import { HttpClient, HttpResponseBase } from '@angular/common/http';
import { inject } from '@angular/core';
import { Toast } from '@chessdrills/ui/shell/toast';
import { createEffect } from '@ngrx/effects';
import { catchError, EMPTY, exhaustMap, first, fromEvent, tap } from 'rxjs';
import { toFailure } from '@chessdrills/ui/api/failure';

/**
 * A browser does not say why a download was refused. So one from the API is first asked for here, as far as its headers.
 * The browser then fetches it, and shows its progress.
 */
export const checkDownloads = createEffect(
  (http = inject(HttpClient), toast = inject(Toast)) =>
    fromEvent(document, 'click').pipe(
      exhaustMap((click) => {
        const link = (click.target as Element).closest<HTMLAnchorElement>('a[download][href^="/api/"]');
        if (!link) return EMPTY;
        click.preventDefault();
        const { href, download } = link;
        return http.get(href, { observe: 'events', reportProgress: true }).pipe(
          first((event) => event instanceof HttpResponseBase && event.ok),
          tap(() => Object.assign(document.createElement('a'), { href, download }).click()),
          catchError((error) => {
            toast.warn(`Nothing was downloaded. ${toFailure(error).detail}`);
            return EMPTY;
          }),
        );
      }),
    ),
  { functional: true, dispatch: false },
);
