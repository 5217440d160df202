import { HttpBackend, HttpErrorResponse, HttpResponse, type HttpRequest } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { defer, type Observable } from 'rxjs';
import { libraryRoutes } from './libraries/routes';
import { openingRoutes } from './openings/routes';
import { playerRoutes } from './player/routes';
import { questionRoutes } from './questions/routes';
import { failureOf } from './shared/failure';
import { OtherTabs } from './shared/other-tabs';

/** Any status that the pages do not take for an outage. */
const REFUSED = 409;

/** Stands where the gateway would, so that the site's pages run as they are. */
@Injectable()
export class LocalBackend extends HttpBackend {
  private readonly otherTabs = inject(OtherTabs);
  private readonly routes = Object.entries({
    ...playerRoutes(),
    ...questionRoutes(),
    ...openingRoutes(),
    ...libraryRoutes(),
  }).map(([route, answer]) => ({ pattern: new RegExp(`^${route.replace(':id', '([^/]+)')}$`), answer }));

  handle(request: HttpRequest<unknown>): Observable<HttpResponse<unknown>> {
    return defer(async () => {
      try {
        const body = await this.answer(request);
        if (request.method !== 'GET') this.otherTabs.tell();
        return new HttpResponse({ body });
      } catch (error) {
        // eslint-disable-next-line @typescript-eslint/only-throw-error -- It is what an HttpBackend fails with.
        throw new HttpErrorResponse({ status: REFUSED, error: failureOf(error) });
      }
    });
  }

  /** The store freezes what it is given, so it gets a copy. */
  private async answer({ method, url, params, body }: HttpRequest<unknown>): Promise<unknown> {
    const route = `${method} ${url.replace('/api/v1', '')}`;
    const query = Object.fromEntries(params.keys().map((name) => [name, params.get(name) ?? undefined]));
    for (const { pattern, answer } of this.routes) {
      const match = pattern.exec(route);
      if (match)
        return structuredClone(await answer({ id: decodeURIComponent(match[1] ?? ''), query, body: body as never }));
    }
    throw new Error(`The practice app has no route for ${route}`);
  }
}
