import { inject } from '@angular/core';
import type { Replay, ReplayRequest } from '@chessdrills/contracts/http';
import { Api } from '@chessdrills/ui/api/api';
import { outcome, retryOutages } from '@chessdrills/ui/api/outcome';
import { request } from '@chessdrills/ui/api/request';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import {
  asyncScheduler,
  catchError,
  EMPTY,
  expand,
  finalize,
  mergeMap,
  shareReplay,
  switchMap,
  takeUntil,
  tap,
  throttleTime,
  type Observable,
} from 'rxjs';
import { RunActions } from './run.actions';

/** How often a dragged slider starts a run. */
const THROTTLE_MILLIS = 180;
const WAIT_MILLIS = 500;

const hasEnded = ({ state }: Replay) => state !== 'waiting' && state !== 'running';

/** Starts a run and follows it to its end. Leaving it sooner cancels it on the server. */
function follow(api: Api, body: ReplayRequest): Observable<Replay> {
  // Shared, so that the request outlives its follower: only its answer names the run to cancel.
  const started = api.send(request('POST /replays', { body })).pipe(shareReplay(1));
  const next = ({ id }: Replay) =>
    api.send(request('GET /replays/:id', { params: { id }, query: { waitMillis: WAIT_MILLIS } })).pipe(retryOutages());
  const cancel = started.pipe(
    mergeMap(({ id }) => api.send(request('POST /replays/:id/cancel', { params: { id } }))),
    catchError(() => EMPTY),
  );
  let ended = false;
  return started.pipe(
    expand((replay) => (hasEnded(replay) ? EMPTY : next(replay))),
    tap({ next: (replay) => (ended = hasEnded(replay)), error: () => (ended = true) }),
    finalize(() => ended || cancel.subscribe()),
  );
}

export const run = createEffect(
  (actions = inject(Actions), api = inject(Api)) => {
    const orders = actions.pipe(ofType(RunActions.requested, RunActions.cancelPressed, RunActions.left));
    return orders.pipe(
      throttleTime(THROTTLE_MILLIS, asyncScheduler, { leading: true, trailing: true }),
      switchMap((order) =>
        order.type === RunActions.requested.type
          ? follow(api, order.request).pipe(
              outcome((replay) => RunActions.progressed({ request: order.request, replay }), RunActions.failed),
              takeUntil(actions.pipe(ofType(RunActions.cancelPressed, RunActions.left))),
            )
          : EMPTY,
      ),
    );
  },
  { functional: true },
);
