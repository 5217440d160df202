import { provideHttpClient } from '@angular/common/http';
import { HttpTestingController, provideHttpClientTesting } from '@angular/common/http/testing';
import { signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { ROUTES } from '@chessdrills/contracts/http/routes';
import { formatTopics, TOPICS_HEADER } from '@chessdrills/contracts/http/topics';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { Api } from '../api/api';
import { Changes } from '../api/changes';
import { RETRY_MILLIS } from '../api/outcome';
import { request } from '../api/request';
import { query } from './query';

const LIVE = ['GET /keys', 'GET /libraries', 'GET /rankings/normal', 'GET /admin/audit'] as const;

/** The header that the gateway sends for a route. */
const asGateway = (route) => ({
  headers: { [TOPICS_HEADER]: formatTopics(ROUTES[route].reads ?? ROUTES[route].touches) },
});

function setUp(describers = LIVE.map((route) => () => request(route))) {
  TestBed.configureTestingModule({ providers: [provideHttpClient(), provideHttpClientTesting()] });
  const http = TestBed.inject(HttpTestingController);
  const queries = TestBed.runInInjectionContext(() => describers.map((describe) => query(describe)));
  function sent() {
    TestBed.tick();
    return http.match(() => true).filter(({ cancelled }) => !cancelled);
  }
  return {
    queries,
    sent,
    /** Answers the queries that have been made, and returns their routes. */
    reads: () =>
      sent().map((read) => {
        const route = `GET ${read.request.url.replace('/api/v1', '')}`;
        read.flush({}, asGateway(route));
        return route;
      }),
    send(change) {
      const subscription = TestBed.inject(Api)
        .send(change)
        .subscribe({ error() {} });
      return { subscription, call: http.expectOne(({ method }) => method !== 'GET') };
    },
  };
}

afterEach(() => void jest.useRealTimers());

describe('after a change', () => {
  test.each([
    ['DELETE /keys/:id', ['GET /keys', 'GET /rankings/normal', 'GET /admin/audit']],
    ['DELETE /libraries/:id', ['GET /libraries', 'GET /admin/audit']],
    ['POST /record/reset', ['GET /rankings/normal', 'GET /admin/audit']],
    ['POST /board/random-game', []],
    ['POST /sessions', LIVE],
  ])('%s has only %j read again', (route, expected) => {
    const { reads, send } = setUp();
    expect(reads()).toEqual(LIVE);
    send({ route }).call.flush({}, asGateway(route));
    expect(reads()).toEqual(expected);
  });

  test.each([
    ['the reply is lost', ({ call }) => call.error(new ProgressEvent('error'))],
    ['the server fails', ({ call }) => call.flush({}, { status: 500, statusText: 'Fault' })],
    ['nobody waits for the reply', ({ subscription }) => subscription.unsubscribe()],
    ['the reply names no topics', ({ call }) => call.flush({})],
  ])('everything is read again if %s', (_, end) => {
    const { reads, send } = setUp();
    reads();
    end(send({ route: 'DELETE /libraries/:id' }));
    expect(reads()).toEqual(LIVE);
  });

  test('a lost reply from a route that has answered before has only what it touches read again', () => {
    const { reads, send } = setUp();
    const route = 'DELETE /libraries/:id';
    send({ route }).call.flush({}, asGateway(route));
    reads();
    send({ route }).call.error(new ProgressEvent('error'));
    expect(reads()).toEqual(['GET /libraries', 'GET /admin/audit']);
  });

  test('nothing is read again if it is refused', () => {
    const { reads, send } = setUp();
    reads();
    send({ route: 'DELETE /libraries/:id' }).call.flush({}, { status: 409, statusText: 'Conflict' });
    expect(reads()).toEqual([]);
  });

  test('a first read that is still under way is made again, as it may be from before the change', () => {
    const { reads, sent, send } = setUp();
    const earlier = sent();
    send({ route: 'POST /record/reset' }).call.flush({}, asGateway('POST /record/reset'));
    expect(reads()).toEqual(LIVE);
    expect(earlier.map(({ cancelled }) => cancelled)).toEqual(LIVE.map(() => true));
  });

  test('one that is made elsewhere, as in another tab, has everything read again', () => {
    const { reads } = setUp();
    reads();
    TestBed.inject(Changes).announce();
    expect(reads()).toEqual(LIVE);
  });
});

test('a query encodes its parameters, and keeps its value for another page but not for another member', () => {
  const [id, pageToken] = [signal('a/b'), signal('')];
  const { queries, sent } = setUp([
    () => request('GET /admin/members/:id/strikes', { params: { id: id() }, query: { pageToken: pageToken() } }),
  ]);
  const [first] = sent();
  expect(first.request.url).toBe('/api/v1/admin/members/a%2Fb/strikes');
  first.flush({ strikes: [] });

  pageToken.set('x+&y');
  expect(sent()[0].request.url).toBe('/api/v1/admin/members/a%2Fb/strikes?pageToken=x%2B%26y');
  expect(queries[0].value()).toEqual({ strikes: [] });

  id.set('c');
  sent();
  expect(queries[0].value()).toBeUndefined();
});

test('a query reports an outage, and goes on trying until it ends', () => {
  jest.useFakeTimers();
  const { queries, sent } = setUp([() => request('GET /keys')]);
  sent()[0].flush({}, { status: 503, statusText: 'Unavailable' });
  expect(queries[0].failure()).toMatchObject({ outage: true });
  jest.advanceTimersByTime(RETRY_MILLIS);
  sent()[0].flush({ keys: [] });
  expect([queries[0].value(), queries[0].failure()]).toEqual([{ keys: [] }, null]);
});
