import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { timeout, type Observable } from 'rxjs';

/** A request that hangs is an outage too. */
const PATIENCE_MILLIS = 15_000;

/** The gateway. Paths are relative to its API's prefix. */
@Injectable({ providedIn: 'root' })
export class Api {
  private readonly http = inject(HttpClient);

  get<T>(path: string, params: Record<string, string | number> = {}): Observable<T> {
    return this.http.get<T>(`/api/v1${path}`, { params }).pipe(timeout(PATIENCE_MILLIS));
  }

  send<T>(method: 'POST' | 'PUT' | 'PATCH' | 'DELETE', path: string, body?: object): Observable<T> {
    return this.http.request<T>(method, `/api/v1${path}`, { body }).pipe(timeout(PATIENCE_MILLIS));
  }
}
