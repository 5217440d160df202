import { inject } from '@angular/core';
import type { Membership, PlayerRecord, Ranking } from '@chessdrills/contracts/http';
import type { List } from '@chessdrills/drills';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { concatMap, forkJoin, switchMap, takeUntil } from 'rxjs';
import { Api } from '@chessdrills/ui/api/api';
import { eventualOutcome, outcome } from '@chessdrills/ui/api/outcome';
import { HomeApiActions, HomePageActions } from './home.actions';

export const loadPlayer = createEffect(
  (actions = inject(Actions), api = inject(Api)) =>
    actions.pipe(
      ofType(HomePageActions.opened),
      switchMap(() =>
        forkJoin({ record: api.get<PlayerRecord>('/record'), membership: api.get<Membership>('/membership') }).pipe(
          eventualOutcome(HomeApiActions.playerLoaded, HomeApiActions.playerFailed),
          takeUntil(actions.pipe(ofType(HomePageActions.left))),
        ),
      ),
    ),
  { functional: true },
);

export const loadStandings = createEffect(
  (actions = inject(Actions), api = inject(Api)) => {
    const standing = (list: List) => api.get<Ranking>(`/rankings/${list}`, { pageSize: 1 });
    return actions.pipe(
      ofType(HomePageActions.opened, HomeApiActions.recordReset),
      switchMap(() =>
        forkJoin({ normal: standing('normal'), blitz: standing('blitz') }).pipe(
          eventualOutcome(HomeApiActions.standingsLoaded, HomeApiActions.standingsFailed),
          takeUntil(actions.pipe(ofType(HomePageActions.left))),
        ),
      ),
    );
  },
  { functional: true },
);

export const saveDefaultLists = createEffect(
  (actions = inject(Actions), api = inject(Api)) =>
    actions.pipe(
      ofType(HomePageActions.defaultListsChosen),
      concatMap(({ lists }) =>
        api
          .send<PlayerRecord>('PUT', '/record/default-lists', { lists })
          .pipe(outcome((record) => HomeApiActions.defaultListsSaved({ record }), HomeApiActions.changeFailed)),
      ),
    ),
  { functional: true },
);

export const reset = createEffect(
  (actions = inject(Actions), api = inject(Api)) =>
    actions.pipe(
      ofType(HomePageActions.resetConfirmed),
      concatMap(({ lists }) =>
        api
          .send<PlayerRecord>('POST', '/record/reset', { lists })
          .pipe(outcome((record) => HomeApiActions.recordReset({ record, lists }), HomeApiActions.changeFailed)),
      ),
    ),
  { functional: true },
);
