import { HttpErrorResponse } from '@angular/common/http';
import { inject } from '@angular/core';
import type { Route } from '@chessdrills/contracts/http/route';
import { ROUTES } from '@chessdrills/contracts/http/routes';
import { formatTopics } from '@chessdrills/contracts/http/topics';
import type { Backend } from '@chessdrills/ui/api/backend';
import { methodOf, type ApiRequest } from '@chessdrills/ui/api/request';
import { defer } from 'rxjs';
import { gameRoutes } from '../games/routes';
import { libraryRoutes } from '../libraries/routes';
import { openingRoutes } from '../openings/routes';
import { playerRoutes } from '../player/routes';
import { questionRoutes } from '../questions/routes';
import { failureOf } from './failure';
import { OtherTabs } from '../storage/other-tabs';
import { storageRoutes } from '../storage/routes';

/** Any status that the pages do not take for an outage. */
const REFUSED = 409;

/**
 * A change names no topics, so every query is made again, which costs little here. A read names its own, so that a review
 * in the background, which announces `games`, leaves the other pages alone.
 */
function topicsOf({ route }: ApiRequest): string | null {
  const table: Partial<Record<string, Route>> = ROUTES;
  const reads = table[route]?.reads;
  return reads ? formatTopics(reads) : null;
}

/** Stands where the gateway would, so that the site's pages run as they are. */
export function localBackend(otherTabs = inject(OtherTabs)): Backend {
  const routes: Partial<Record<string, (input: never) => unknown>> = {
    ...playerRoutes(),
    ...questionRoutes(),
    ...openingRoutes(),
    ...libraryRoutes(),
    ...gameRoutes(),
    ...storageRoutes(),
  };

  return <T>(request: ApiRequest<T>) =>
    defer(async () => {
      try {
        const answer = routes[request.route];
        if (!answer) throw new Error(`The practice app has no route for ${request.route}`);
        // The request and its handler were both checked against the route. The store freezes what it is given, so it gets a copy.
        const body = structuredClone(await answer(request as never)) as T;
        if (methodOf(request) !== 'GET') otherTabs.tell();
        return { body, topics: topicsOf(request) };
      } catch (error) {
        // eslint-disable-next-line @typescript-eslint/only-throw-error -- It is what the gateway's refusals look like.
        throw new HttpErrorResponse({ status: REFUSED, error: failureOf(error) });
      }
    });
}
