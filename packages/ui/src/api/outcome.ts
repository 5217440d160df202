import type { Action } from '@ngrx/store';
import {
  catchError,
  map,
  of,
  pipe,
  repeat,
  retry,
  takeWhile,
  throwError,
  timer,
  type MonoTypeOperatorFunction,
  type OperatorFunction,
} from 'rxjs';
import { isWait, toFailure, type Failure } from './failure';

export const RETRY_MILLIS = 2_000;

type Done<T> = (value: T) => Action;
type Failed = (props: { failure: Failure }) => Action;

/** Turns one try of a request into an action. */
export function outcome<T>(done: Done<T>, failed: Failed): OperatorFunction<T, Action> {
  return pipe(
    map(done),
    catchError((error) => of(failed({ failure: toFailure(error) }))),
  );
}

/** Like `outcome`, but reports an outage or a wait and tries again until it ends. Only for requests that are safe to repeat. */
export function eventualOutcome<T>(done: Done<T>, failed: Failed): OperatorFunction<T, Action> {
  return pipe(
    map((value) => ({ action: done(value), again: false })),
    catchError((error) => {
      const failure = toFailure(error);
      return of({ action: failed({ failure }), again: failure.outage || isWait(failure) });
    }),
    repeat({ delay: RETRY_MILLIS }),
    takeWhile(({ again }) => again, true),
    map(({ action }) => action),
  );
}

/** Sends a request again after each outage, for as long as it is `wanted`. A refusal is thrown. */
export function retryOutages<T>(wanted = () => true): MonoTypeOperatorFunction<T> {
  return retry({
    delay: (error: unknown) => (toFailure(error).outage && wanted() ? timer(RETRY_MILLIS) : throwError(() => error)),
  });
}
