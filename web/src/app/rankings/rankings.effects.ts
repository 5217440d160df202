import { inject } from '@angular/core';
import type { Ranking } from '@chessdrills/contracts/http';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { switchMap, takeUntil } from 'rxjs';
import { Api } from '@chessdrills/ui/api/api';
import { eventualOutcome } from '@chessdrills/ui/api/outcome';
import { RankingsApiActions, RankingsPageActions } from './rankings.actions';

export const load = createEffect(
  (actions = inject(Actions), api = inject(Api)) =>
    actions.pipe(
      ofType(RankingsPageActions.opened, RankingsPageActions.moreRequested),
      switchMap((action) =>
        api.get<Ranking>(`/rankings/${action.list}`, 'pageToken' in action ? { pageToken: action.pageToken } : {}).pipe(
          eventualOutcome((page) => RankingsApiActions.pageLoaded({ page }), RankingsApiActions.failed),
          takeUntil(actions.pipe(ofType(RankingsPageActions.left))),
        ),
      ),
    ),
  { functional: true },
);
