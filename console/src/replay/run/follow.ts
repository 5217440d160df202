import type { Replay, ReplayRequest } from '@chessdrills/contracts/http';
import type { Api } from '@chessdrills/ui/api/api';
import { retryOutages } from '@chessdrills/ui/api/outcome';
import { request } from '@chessdrills/ui/api/request';
import { catchError, EMPTY, expand, finalize, mergeMap, shareReplay, tap, type Observable } from 'rxjs';

const WAIT_MILLIS = 500;

const hasEnded = ({ state }: Replay) => state !== 'waiting' && state !== 'running';

/** Starts a run and follows it to its end. Leaving it sooner cancels it on the server. */
export function follow(api: Api, body: ReplayRequest): Observable<Replay> {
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
