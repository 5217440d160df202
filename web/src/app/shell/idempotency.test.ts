import { HttpClient, provideHttpClient, withInterceptors } from '@angular/common/http';
import { HttpTestingController, provideHttpClientTesting } from '@angular/common/http/testing';
import { TestBed } from '@angular/core/testing';
import { idempotencyKeys } from './idempotency';

let extend;

beforeEach(() => {
  const providers = [provideHttpClient(withInterceptors([idempotencyKeys()])), provideHttpClientTesting()];
  const http = TestBed.configureTestingModule({ providers }).inject(HttpClient);
  extend = (days = 30) => http.post('/extend', { days });
});

/** Sends a change, ends it with a status, and returns its key. */
function sent(change, status) {
  change.subscribe({ error: () => undefined });
  const exchange = TestBed.inject(HttpTestingController).expectOne('/extend');
  exchange.flush(null, { status, statusText: 'Ended' });
  return exchange.request.headers.get('idempotency-key');
}

test.each([0, 429, 500, 503, 504])('pressing again after a %i sends the same key, until it succeeds', (status) => {
  const key = sent(extend(), status);
  expect([sent(extend(), status), sent(extend(), 200)]).toEqual([key, key]);
  expect(sent(extend(), 200)).not.toBe(key);
});

test('another change comes between, so the first is new when it is made again', () => {
  const keys = [sent(extend(), 0), sent(extend(7), 0), sent(extend(), 200)];
  expect(new Set(keys).size).toBe(3);
});

test('a request that retries by itself keeps its key, whatever comes between', () => {
  const retrying = extend();
  const key = sent(retrying, 503);
  sent(extend(7), 200);
  expect(sent(retrying, 200)).toBe(key);
});
