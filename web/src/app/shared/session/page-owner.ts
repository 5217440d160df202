import type { HttpInterceptorFn } from '@angular/common/http';
import { inject } from '@angular/core';
import { Store } from '@ngrx/store';
import { tap } from 'rxjs';
import { toFailure } from '../api/failure';
import { SessionApiActions } from './session.actions';
import { session } from './session.reducer';

/** Only the server's own word ends a session, or shows that an operator has changed its rights. */
export const noticeExpiry: HttpInterceptorFn = (request, next) => {
  const store = inject(Store);
  return next(request).pipe(
    tap({
      error: (error) => {
        if (!store.selectSignal(session.selectAccount)()) return;
        const { reason } = toFailure(error);
        if (reason === 'NOT_SIGNED_IN') store.dispatch(SessionApiActions.expired());
        if (reason === 'SUSPENDED' || reason === 'NOT_AN_OPERATOR') store.dispatch(SessionApiActions.rightsRefused());
      },
    }),
  );
};
