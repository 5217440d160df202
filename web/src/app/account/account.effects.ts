import { inject } from '@angular/core';
import type { Session } from '@chessdrills/contracts/http';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { concatMap, exhaustMap, filter, first, switchMap } from 'rxjs';
import { Api } from '@chessdrills/ui/api/api';
import { outcome } from '@chessdrills/ui/api/outcome';
import { ChangeActions } from '@chessdrills/ui/remote/remote.actions';
import { SessionApiActions } from '@chessdrills/ui/session/session.actions';
import { AccountApiActions, AccountPageActions } from './account.actions';
import { followResults } from './follow-results';

const { signUpSubmitted, signInSubmitted, operatorSubmitted, resetSubmitted, linkOpened } = AccountPageActions;

const PATHS = {
  [signUpSubmitted.type]: '/accounts',
  [signInSubmitted.type]: '/sessions',
  [operatorSubmitted.type]: '/accounts/operator',
  [resetSubmitted.type]: '/password-reset',
  [linkOpened.type]: '/sessions/link',
};

export const openSession = createEffect(
  (actions = inject(Actions), api = inject(Api)) =>
    actions.pipe(
      ofType(signUpSubmitted, signInSubmitted, operatorSubmitted, resetSubmitted, linkOpened),
      exhaustMap(({ type, body, destination }) =>
        api
          .send<Session>('POST', PATHS[type], body)
          .pipe(
            outcome(({ account }) => SessionApiActions.signedIn({ account, destination }), AccountApiActions.refused),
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
          (confirmation) => confirmation !== '' && ChangeActions.made({ confirmation }),
          () =>
            ChangeActions.failed({
              warning: 'Your practice results are still in the practice app, which can upload them.',
            }),
        ),
      ),
      filter((action) => action !== false),
    ),
  { functional: true },
);
