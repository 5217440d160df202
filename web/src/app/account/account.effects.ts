import { inject } from '@angular/core';
import type { Session } from '@chessdrills/contracts/http';
import { request, type ApiRequest } from '@chessdrills/ui/api/request';
import { ToastActions } from '@chessdrills/ui/shell/toast.actions';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { concatMap, exhaustMap, filter, first, switchMap } from 'rxjs';
import { Api } from '@chessdrills/ui/api/api';
import { outcome } from '@chessdrills/ui/api/outcome';
import { SessionApiActions } from '@chessdrills/ui/session/session.actions';
import { AccountApiActions, AccountPageActions } from './account.actions';
import { followResults } from './follow-results';

const { signUpSubmitted, signInSubmitted, operatorSubmitted, resetSubmitted, linkOpened } = AccountPageActions;

function requestFor(
  action: ReturnType<
    | typeof signUpSubmitted
    | typeof signInSubmitted
    | typeof operatorSubmitted
    | typeof resetSubmitted
    | typeof linkOpened
  >,
): ApiRequest<Session> {
  switch (action.type) {
    case signUpSubmitted.type:
      return request('POST /accounts', { body: action.body });
    case signInSubmitted.type:
      return request('POST /sessions', { body: action.body });
    case operatorSubmitted.type:
      return request('POST /accounts/operator', { body: action.body });
    case resetSubmitted.type:
      return request('POST /password-reset', { body: action.body });
    case linkOpened.type:
      return request('POST /sessions/link', { body: action.body });
  }
}

export const openSession = createEffect(
  (actions = inject(Actions), api = inject(Api)) =>
    actions.pipe(
      ofType(signUpSubmitted, signInSubmitted, operatorSubmitted, resetSubmitted, linkOpened),
      exhaustMap((action) =>
        api
          .send(requestFor(action))
          .pipe(
            outcome(
              ({ account }) => SessionApiActions.signedIn({ account, destination: action.destination }),
              AccountApiActions.refused,
            ),
          ),
      ),
    ),
  { functional: true },
);

/** Only a sign-up takes them: whoever signs in on a shared computer may not be the one who practised. */
export const takePracticeResults = createEffect(
  (actions = inject(Actions), api = inject(Api)) =>
    actions.pipe(
      ofType(signUpSubmitted),
      switchMap(() => actions.pipe(ofType(SessionApiActions.signedIn, AccountApiActions.refused), first())),
      ofType(SessionApiActions.signedIn),
      concatMap(({ account }) =>
        (account ? followResults(api, account) : Promise.resolve('')).then(
          (confirmation) => confirmation !== '' && ToastActions.confirmed({ confirmation }),
          () =>
            ToastActions.warned({
              warning: 'Your practice results are still in the practice app, which can upload them.',
            }),
        ),
      ),
      filter((action) => action !== false),
    ),
  { functional: true },
);
