import { HttpClient } from '@angular/common/http';
import { inject, InjectionToken } from '@angular/core';
import { TOPICS_HEADER } from '@chessdrills/contracts/http/topics';
import { map, timeout, type Observable } from 'rxjs';
import { methodOf, urlOf, type ApiRequest } from './request';

/** A request that hangs is an outage too. */
const PATIENCE_MILLIS = 15_000;

export interface Reply<T> {
  body: T;
  /** What the route reads or touches. Null if that is not known. */
  topics: string | null;
}

export type Backend = <T>(request: ApiRequest<T>) => Observable<Reply<T>>;

function gateway(http = inject(HttpClient)): Backend {
  return <T>(request: ApiRequest<T>) =>
    http.request<T>(methodOf(request), urlOf(request), { body: request.body, observe: 'response' }).pipe(
      timeout(request.patienceMillis ?? PATIENCE_MILLIS),
      map(({ body, headers }) => ({ body: body as T, topics: headers.get(TOPICS_HEADER) })),
    );
}

/** What answers requests: the gateway, or in the practice app the device. */
export const BACKEND = new InjectionToken<Backend>('Backend', { factory: gateway });
