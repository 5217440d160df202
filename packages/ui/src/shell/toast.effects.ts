import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { debounceTime, map } from 'rxjs';
import { ToastActions } from './toast.actions';

const SHOWN_MILLIS = 5_000;

export const expire = createEffect(
  (actions = inject(Actions)) =>
    actions.pipe(
      ofType(ToastActions.confirmed, ToastActions.warned),
      debounceTime(SHOWN_MILLIS),
      map(() => ToastActions.expired()),
    ),
  { functional: true },
);
