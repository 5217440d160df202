import { FetchBackend, HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { IDEMPOTENCY_HEADER } from '@chessdrills/contracts/http/headers';
import { firstValueFrom, timeout } from 'rxjs';
import { SITE } from './address';

const PATIENCE_MILLIS = 30_000;

export interface Call {
  /** The key, or an upload pass. */
  bearer?: string;
  body?: object;
  /** The same for every try of one change. */
  idempotencyKey?: string;
  params?: Record<string, number>;
  patienceMillis?: number;
}

/** The site's routes for this app: the only requests that leave the device. */
@Injectable({ providedIn: 'root' })
export class SiteApi {
  private readonly http = new HttpClient(inject(FetchBackend));

  call<T>(method: string, path: string, call: Call): Promise<T> {
    const { bearer, body, idempotencyKey, params, patienceMillis = PATIENCE_MILLIS } = call;
    const headers = {
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(idempotencyKey && { [IDEMPOTENCY_HEADER]: idempotencyKey }),
    };
    const response = this.http.request<T>(method, `${SITE}/api/v1/app${path}`, {
      body,
      params,
      headers,
      credentials: 'omit',
    });
    return firstValueFrom(response.pipe(timeout(patienceMillis)));
  }
}
