import { HttpErrorResponse } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { defer, map, tap, type Observable } from 'rxjs';
import { BACKEND } from './backend';
import { Changes } from './changes';
import { methodOf, type ApiRequest } from './request';

const isRefusal = (error: unknown) => error instanceof HttpErrorResponse && error.status >= 400 && error.status < 500;

/** Sends requests. After a change, the queries that it may have outdated are made again. */
@Injectable({ providedIn: 'root' })
export class Api {
  private readonly backend = inject(BACKEND);
  private readonly changes = inject(Changes);
  /** What each route touched when it last answered. */
  private readonly topicsOf = new Map<string, string | null>();

  /** Subscribing again is another try of the same request. */
  send<T>(request: ApiRequest<T>): Observable<T> {
    const reply = this.backend(request);
    if (methodOf(request) === 'GET') return reply.pipe(map(({ body }) => body));
    return defer(() => {
      let isKnown = false;
      return reply.pipe(
        tap({
          next: ({ topics }) => {
            isKnown = true;
            this.topicsOf.set(request.route, topics);
            this.changes.announce(topics);
          },
          error: (error) => (isKnown = isRefusal(error)),
          // A change whose reply was lost, or was not waited for, may have been made.
          finalize: () => isKnown || this.changes.announce(this.topicsOf.get(request.route)),
        }),
        map(({ body }) => body),
      );
    });
  }
}
