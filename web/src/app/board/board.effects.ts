import { inject } from '@angular/core';
import { createEffect } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { fromEvent, merge, sample, tap } from 'rxjs';
import { board } from './board.reducer';
import { keepBoard } from './storage';

/** A phone may discard a hidden tab without another event. */
export const keep = createEffect(
  (store = inject(Store)) =>
    store
      .select(board.selectBoardState)
      .pipe(sample(merge(fromEvent(window, 'pagehide'), fromEvent(document, 'visibilitychange'))), tap(keepBoard)),
  { functional: true, dispatch: false },
);
