import { DOCUMENT, inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { concatMap, exhaustMap, map, retry, switchMap, takeUntil, tap } from 'rxjs';
import { Api } from '../api/api';
import { eventualOutcome, outcome, RETRY_MILLIS } from '../api/outcome';
import { request } from '../api/request';
import { AppActions, PlayerActions, SessionApiActions } from './session.actions';
import { session } from './session.reducer';

export const load = createEffect(
  (actions = inject(Actions), api = inject(Api)) =>
    actions.pipe(
      ofType(AppActions.started),
      switchMap(() =>
        api.send(request('GET /sessions/current')).pipe(
          eventualOutcome(SessionApiActions.loaded, SessionApiActions.failed),
          // A slow "nobody is here" must not undo a sign-in that overtook it.
          takeUntil(actions.pipe(ofType(SessionApiActions.signedIn))),
        ),
      ),
    ),
  { functional: true },
);

export const refresh = createEffect(
  (actions = inject(Actions), api = inject(Api)) =>
    actions.pipe(
      ofType(PlayerActions.accountChanged, SessionApiActions.rightsRefused),
      switchMap(() =>
        api.send(request('GET /sessions/current')).pipe(
          map(({ account }) => (account ? SessionApiActions.refreshed({ account }) : SessionApiActions.expired())),
          retry({ delay: RETRY_MILLIS }),
          takeUntil(
            actions.pipe(ofType(SessionApiActions.signedIn, SessionApiActions.signedOut, SessionApiActions.expired)),
          ),
        ),
      ),
    ),
  { functional: true },
);

export const savePreferences = createEffect(
  (actions = inject(Actions), api = inject(Api)) =>
    actions.pipe(
      ofType(PlayerActions.preferencesChanged),
      concatMap(({ change }) =>
        api
          .send(request('PATCH /preferences', { body: change }))
          .pipe(eventualOutcome(() => SessionApiActions.preferencesSaved(), SessionApiActions.failed)),
      ),
    ),
  { functional: true },
);

export const signOut = createEffect(
  (actions = inject(Actions), api = inject(Api)) =>
    actions.pipe(
      ofType(PlayerActions.signOutPressed),
      exhaustMap(() =>
        api
          .send(request('DELETE /sessions/current'))
          .pipe(outcome(() => SessionApiActions.signedOut({}), SessionApiActions.signOutFailed)),
      ),
    ),
  { functional: true },
);

export const applyTheme = createEffect(
  (store = inject(Store), page = inject(DOCUMENT)) =>
    store.select(session.selectPreferences).pipe(tap(({ theme }) => (page.documentElement.dataset['theme'] = theme))),
  { functional: true, dispatch: false },
);
