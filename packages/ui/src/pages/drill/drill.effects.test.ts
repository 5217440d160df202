import { HttpErrorResponse } from '@angular/common/http';
import { TestBed } from '@angular/core/testing';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { provideState, provideStore, Store } from '@ngrx/store';
import { defer, of, throwError } from 'rxjs';
import { Api } from '../../api/api';
import { RETRY_MILLIS } from '../../api/outcome';
import { enter, toAnswer } from '../../count/entry';
import { SessionApiActions } from '../../session/session.actions';
import { session } from '../../session/session.reducer';
import { draftAnswer } from '../../sitting/draft';
import { AUTO_ADVANCE_MILLIS, GRACE_MILLIS } from '../../sitting/pauses';
import type { Plan } from '../../sitting/plan';
import { provideSitting } from '../../sitting/sitting';
import { SittingActions as Page } from '../../sitting/sitting.actions';
import { sitting } from '../../sitting/sitting.reducer';
import { selectRunningClock } from '../../sitting/sitting.selectors';
import { COUNT_DRAFT } from './count/count-draft';

const LIMIT = 120_000;
const SQUARES = ['e4', 'd5', 'c6'];
const PRACTICE: Plan = { request: { drill: 'count', lists: 'none', level: 1 } };
const RANKED: Plan = { request: { drill: 'count' }, ready: 'ranked' };

/** An API that logs each request that reaches it, and fails them all while `refusal` is set. */
function setUp({ autoAdvance = false, elapsedMillis = 0, error = 0 } = {}) {
  const server = {
    refusal: null as object | null,
    requests: [] as string[],
    answers: [] as unknown[],
    lists: 'none',
    openRanked: null as object | null,
    question: {},
  };
  const reply = (name, make) =>
    defer(() => {
      server.requests.push(name);
      return server.refusal ? throwError(() => new HttpErrorResponse(server.refusal!)) : of(make());
    });
  const routes = {
    'GET /record': () =>
      reply('record', () => ({ defaultLists: 'blitz', sitting: null, openRanked: server.openRanked })),
    'GET /questions/:id/game': () => of({ moves: [], ply: 0 }),
    'POST /questions': ({ drill, lists }) =>
      reply(`ask ${lists}`, () => {
        server.lists = lists;
        const limitMillis = lists === 'none' ? null : LIMIT;
        const id = `q${server.requests.length}`;
        return { id, drill, squares: SQUARES, lists, limitMillis, elapsedMillis, sitting: {}, ...server.question };
      }),
    'POST /questions/:id/answer': ({ counts }) =>
      reply('answer', () => {
        server.answers.push(counts);
        return { error, lists: server.lists, solution: [], summary: null };
      }),
  };
  TestBed.configureTestingModule({
    providers: [
      provideStore(),
      provideState(session),
      provideSitting(),
      { provide: Api, useValue: { send: ({ route, body }) => routes[route](body) } },
    ],
  });
  const store = TestBed.inject(Store);
  store.dispatch(SessionApiActions.loaded({ account: { preferences: { autoAdvance } } as never }));
  const entry = TestBed.runInInjectionContext(() => draftAnswer(COUNT_DRAFT)).value;
  return {
    server,
    store,
    entry,
    state: store.selectSignal(sitting.selectSittingState),
    practise: () => store.dispatch(Page.opened({ plan: PRACTICE })),
    playRanked() {
      store.dispatch(Page.opened({ plan: RANKED }));
      store.dispatch(Page.questionRequested({ newSitting: false }));
    },
    answer() {
      for (const count of [1, 2, 3, 4, 5, 0]) entry.set(enter(entry(), { kind: 'digit', count }));
      store.dispatch(Page.answered({ answer: toAnswer(entry(), SQUARES) }));
    },
  };
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

describe('an outage', () => {
  test.each([0, 502, 503, 504])('with status %d keeps the answer, and sends it until it arrives', (status) => {
    const { server, entry, state, practise, answer } = setUp();
    practise();
    server.refusal = { status };
    answer();
    jest.advanceTimersByTime(2 * RETRY_MILLIS);
    expect(state()).toMatchObject({ step: 'question', failure: { outage: true } });
    expect(entry().slots).toEqual([1, 2, 3, 4, 5, 0]);

    server.refusal = null;
    jest.advanceTimersByTime(10 * RETRY_MILLIS);
    expect(state()).toMatchObject({ step: 'review', failure: null });
    expect(server.answers).toEqual([
      { e4: { white: 1, black: 2 }, d5: { white: 3, black: 4 }, c6: { white: 5, black: 0 } },
    ]);
  });

  test('delays a practice question, which then opens by itself', () => {
    const { server, state, practise } = setUp();
    server.refusal = { status: 503 };
    practise();
    server.refusal = null;
    jest.advanceTimersByTime(RETRY_MILLIS);
    expect(state()).toMatchObject({ step: 'question', question: { lists: 'none' }, busy: false, failure: null });
  });

  test('sends a ranked player back to press again', () => {
    const { server, store, state } = setUp();
    store.dispatch(Page.opened({ plan: RANKED }));
    server.refusal = { status: 503 };
    store.dispatch(Page.questionRequested({ newSitting: false }));
    server.refusal = null;
    jest.advanceTimersByTime(10 * RETRY_MILLIS);
    expect(server.requests).toEqual(['record', 'ask blitz', 'record', 'record']);
    expect(state()).toMatchObject({ step: 'ready', lists: 'blitz', failure: null });
  });

  test('is not waited out for a question once the page is left', () => {
    const { server, store, practise } = setUp();
    server.refusal = { status: 0 };
    practise();
    store.dispatch(Page.left());
    jest.advanceTimersByTime(10 * RETRY_MILLIS);
    expect(server.requests).toEqual(['ask none']);
  });
});

describe('while positions are being checked', () => {
  const refusal = { status: 409, error: { reason: 'POSITIONS_BEING_CHECKED', detail: 'They are being checked.' } };

  test('the sitting waits with no clock, and asks until a question opens', () => {
    const { server, store, state, practise, answer } = setUp();
    const clock = store.selectSignal(selectRunningClock);
    practise();
    answer();
    server.refusal = refusal;
    store.dispatch(Page.questionRequested({ newSitting: false }));
    jest.advanceTimersByTime(2 * RETRY_MILLIS);
    expect(state()).toMatchObject({ step: 'waiting', failure: { detail: 'They are being checked.' } });
    expect(clock()).toBeNull();

    server.refusal = null;
    jest.advanceTimersByTime(RETRY_MILLIS);
    expect(state()).toMatchObject({ step: 'question', failure: null, busy: false });
    expect(clock()?.startedAt).toBe(Date.now());
    expect(server.requests).toEqual(['ask none', 'answer', ...Array(4).fill('ask none')]);
  });

  test('it waits for the review of the player’s games in the same way', () => {
    const { server, store, state } = setUp();
    server.refusal = { status: 409, error: { reason: 'REVIEWS_UNDER_WAY', detail: 'They are being reviewed.' } };
    store.dispatch(Page.opened({ plan: { request: { drill: 'mistake', lists: 'none' } } }));
    expect(state().step).toBe('waiting');

    server.refusal = null;
    jest.advanceTimersByTime(RETRY_MILLIS);
    expect(state()).toMatchObject({ step: 'question', question: { drill: 'mistake' } });
  });

  test('leaving the page stops the asking', () => {
    const { server, store, practise } = setUp();
    server.refusal = refusal;
    practise();
    store.dispatch(Page.left());
    jest.advanceTimersByTime(10 * RETRY_MILLIS);
    expect(server.requests).toEqual(['ask none']);
  });
});

test('a refused answer is not sent again, and its reason is shown', () => {
  const { server, state, practise, answer } = setUp();
  practise();
  server.refusal = { status: 409, error: { reason: 'QUESTION_REPLACED', detail: 'It was replaced.' } };
  answer();
  jest.advanceTimersByTime(10 * RETRY_MILLIS);
  expect(server.requests).toEqual(['ask none', 'answer']);
  expect(state()).toMatchObject({ step: 'stopped', failure: { detail: 'It was replaced.' } });
});

test('the next question starts with a blank answer', () => {
  const { store, entry, practise, answer } = setUp();
  practise();
  answer();
  store.dispatch(Page.questionRequested({ newSitting: false }));
  expect(entry().slots).toEqual(Array(6).fill(null));
});

describe('the ranked clock', () => {
  test('fetches the verdict just after the limit, counting the time already gone', () => {
    const { server, state, playRanked } = setUp({ elapsedMillis: 100_000 });
    playRanked();
    jest.advanceTimersByTime(LIMIT - 100_000);
    expect(server.answers).toEqual([]);
    jest.advanceTimersByTime(GRACE_MILLIS);
    expect(state().step).toBe('review');
  });

  test('stops at an answer, and nothing opens the next question, even with auto-advance', () => {
    const { server, playRanked, answer } = setUp({ autoAdvance: true });
    playRanked();
    answer();
    jest.advanceTimersByTime(2 * LIMIT);
    expect(server.requests).toEqual(['record', 'ask blitz', 'answer']);
  });
});

test.each([
  ['follows a perfect answer', { autoAdvance: true }, false, 'question'],
  ['is off unless chosen', {}, false, 'review'],
  ['waits after a miss', { autoAdvance: true, error: 1 }, false, 'review'],
  ['waits once the player looks at a square', { autoAdvance: true }, true, 'review'],
])('auto-advance %s', (_, options, looks, step) => {
  const { store, state, practise, answer } = setUp(options);
  practise();
  answer();
  if (looks) store.dispatch(Page.shown({ shown: 1 }));
  jest.advanceTimersByTime(AUTO_ADVANCE_MILLIS);
  expect(state().step).toBe(step);
});

test('a question that was left open shows its clock, and is no longer offered once it is over', () => {
  const { server, store } = setUp();
  const clock = store.selectSignal(selectRunningClock);
  server.openRanked = { id: 'left', lists: 'both', remainingMillis: 20_000 };
  store.dispatch(Page.opened({ plan: RANKED }));
  expect(clock()).toEqual({ startedAt: Date.now() - 100_000, limitMillis: LIMIT });
  server.openRanked = null;
  jest.advanceTimersByTime(20_000);
  expect(clock()).toBeNull();
  expect(server.requests).toEqual(['record', 'record']);
});

test('an open ranked question of another drill is not shown here, and the player is sent to it', () => {
  const { server, state, practise } = setUp();
  server.openRanked = { id: 'left', lists: 'both', series: 'result10', remainingMillis: 20_000 };
  server.question = { drill: 'result', lists: 'both', sitting: { series: 'result10' } };
  practise();
  expect(state()).toMatchObject({ step: 'ready', question: null, lists: 'none' });
  expect(state().record?.openRanked).toEqual(server.openRanked);
});
