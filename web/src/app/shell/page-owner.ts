import type { HttpInterceptorFn } from '@angular/common/http';
import { inject } from '@angular/core';
import { ACCOUNT_HEADER } from '@chessdrills/contracts/http/headers';
import { Store } from '@ngrx/store';
import { tap } from 'rxjs';
import { toFailure } from '@chessdrills/ui/api/failure';
import { SessionApiActions } from '@chessdrills/ui/session/session.actions';
import { session } from '@chessdrills/ui/session/session.reducer';

/**
 * Names the page's account in each request, so that none acts for someone who has since signed in from another tab. A
 * refusal that hints at an ended session, or at changed rights, has the session read again.
 */
export const asPageOwner: HttpInterceptorFn = (request, next) => {
  const store = inject(Store);
  const account = store.selectSignal(session.selectAccount)();
  if (!account) return next(request);
  return next(request.clone({ setHeaders: { [ACCOUNT_HEADER]: account.id } })).pipe(
    tap({
      error: (error) => {
        const { reason } = toFailure(error);
        if (reason === 'OTHER_ACCOUNT') store.dispatch(SessionApiActions.replaced());
        if (reason === 'NOT_SIGNED_IN' || reason === 'SUSPENDED' || reason === 'NOT_AN_OPERATOR')
          store.dispatch(SessionApiActions.rightsRefused());
      },
    }),
  );
};
