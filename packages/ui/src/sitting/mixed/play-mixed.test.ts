import { HttpErrorResponse } from '@angular/common/http';
import { TestBed } from '@angular/core/testing';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { provideState, provideStore, Store } from '@ngrx/store';
import { defer, of, throwError } from 'rxjs';
import { Api } from '../../api/api';
import { RETRY_MILLIS } from '../../api/outcome';
import { session } from '../../session/session.reducer';
import { provideSitting } from '../sitting';
import { SittingActions } from '../sitting.actions';
import { isDone } from './ending';
import { MixedPages } from './mixed-pages';
import { playMixed } from './play-mixed';

const SOURCE = { route: 'POST /sets/:id/questions', params: { id: 'set' } };
const LOAD_MILLIS = 100;

/** A visitor's page on a set of two questions, whose drills take a moment to load. */
async function openPage() {
  const server = { routes: [] as string[], drills: ['count', 'safe'], isDown: false };
  const reply = (route: string) => {
    server.routes.push(route);
    if (server.isDown) return throwError(() => new HttpErrorResponse({ status: 0 }));
    const [drill] = server.drills;
    if (!drill)
      return throwError(() => new HttpErrorResponse({ status: 409, error: { reason: 'SET_DONE', detail: '' } }));
    if (route === SOURCE.route) return of({ id: drill, drill, setId: 'set', elapsedMillis: 0, limitMillis: null });
    return of({ drill: server.drills.shift(), error: 1, summary: null });
  };
  const loaded = new Map<string, string>();
  const load = (drill: string) =>
    new Promise((resolve) => setTimeout(() => resolve(loaded.set(drill, `${drill} page`)), LOAD_MILLIS));
  TestBed.configureTestingModule({
    providers: [
      provideStore(),
      provideState(session),
      provideSitting(),
      { provide: Api, useValue: { send: ({ route }) => defer(() => reply(route)) } },
      { provide: MixedPages, useValue: { loaded, load } },
    ],
  });
  const store = TestBed.inject(Store);
  const played = TestBed.runInInjectionContext(() => playMixed(() => SOURCE));
  TestBed.tick();
  await jest.advanceTimersByTimeAsync(LOAD_MILLIS);
  return {
    ...played,
    server,
    answer: () => store.dispatch(SittingActions.answered({ answer: { safe: true } })),
    goOn: () => store.dispatch(SittingActions.questionRequested({ newSitting: false })),
  };
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('an explanation stays until the next drill has loaded, and a set asks for nothing that needs an account', async () => {
  const { server, state, page, answer, goOn } = await openPage();
  answer();
  goOn();
  goOn();
  await jest.advanceTimersByTimeAsync(LOAD_MILLIS - 1);
  expect([state().step, page()]).toEqual(['review', 'count page']);
  await jest.advanceTimersByTimeAsync(1);
  expect([state().step, page()]).toEqual(['question', 'safe page']);
  answer();
  goOn();
  expect(isDone(state().failure)).toBe(true);
  const [ask, reply] = [SOURCE.route, 'POST /questions/:id/answer'];
  expect(server.routes).toEqual([ask, reply, ask, reply, ask]);
});

test('asking goes on through an outage', async () => {
  const { server, state, page, answer, goOn } = await openPage();
  answer();
  server.isDown = true;
  goOn();
  expect([state().failure?.outage, page()]).toEqual([true, 'count page']);
  server.isDown = false;
  await jest.advanceTimersByTimeAsync(RETRY_MILLIS + LOAD_MILLIS);
  expect([state().failure, page()]).toEqual([null, 'safe page']);
});

test('a reload comes back to the explanation, and asks for no question', async () => {
  (await openPage()).answer();
  TestBed.tick();
  // A reload destroys no component, so what the tab kept is still there.
  const kept = Object.entries<string>(sessionStorage);
  TestBed.resetTestingModule();
  for (const [key, text] of kept) sessionStorage.setItem(key, text);

  const { server, state, page } = await openPage();
  expect([state().step, state().verdict?.error, page()]).toEqual(['review', 1, 'count page']);
  expect(server.routes).toEqual([]);
});
