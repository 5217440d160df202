import { FetchBackend, HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { IDEMPOTENCY_HEADER } from '@chessdrills/contracts/http/headers';
import { methodOf, urlOf, type ApiRequest } from '@chessdrills/ui/api/request';
import { firstValueFrom, timeout } from 'rxjs';
import { SITE } from './address';

const PATIENCE_MILLIS = 30_000;

export interface Call {
  /** The key, or an upload pass. */
  bearer?: string;
  /** The same for every try of one change. */
  idempotencyKey?: string;
}

/** The site's routes for this app: the only requests that leave the device. */
@Injectable({ providedIn: 'root' })
export class SiteApi {
  private readonly http = new HttpClient(inject(FetchBackend));

  call<T>(request: ApiRequest<T>, { bearer, idempotencyKey }: Call = {}): Promise<T> {
    const { body, patienceMillis = PATIENCE_MILLIS } = request;
    const headers = {
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(idempotencyKey && { [IDEMPOTENCY_HEADER]: idempotencyKey }),
    };
    const response = this.http.request<T>(methodOf(request), `${SITE}${urlOf(request)}`, {
      body,
      headers,
      credentials: 'omit',
    });
    return firstValueFrom(response.pipe(timeout(patienceMillis)));
  }
}
