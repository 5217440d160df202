import { evolve, NEW_RECORD } from '../src/domain/record';
import { scoreIn } from '../src/domain/scores';

const answer = (lists) => ({ type: 'answered', lists, millis: 1_000, error: 1 });
const guess = (lists, table = 'result5') => ({ ...answer(lists), table, points: 3 });
const reset = (lists) => ({ type: 'reset', lists });

const recordAfter = (events) =>
  events.reduce((record, event, at) => evolve(record, { ...event, version: at + 1, time: at + 1 }), NEW_RECORD);
const answersIn = (record) =>
  ['normal', 'blitz', 'result5', 'result10'].map((table) => scoreIn(record, table)?.answers ?? 0);

test.each([
  ['an answer counts on each of its lists', [answer('both'), answer('blitz')], [1, 2, 0, 0]],
  ['a guess counts only in its table', [guess('both'), guess('normal'), guess('both', 'result10')], [0, 0, 2, 1]],
  [
    'a reset clears what only that list held',
    [answer('both'), guess('both'), guess('blitz'), reset('blitz')],
    [1, 0, 1, 0],
  ],
  [
    'a guess goes with the last of its lists',
    [guess('both'), reset('blitz'), guess('both'), reset('normal')],
    [0, 0, 1, 0],
  ],
  ['a reset of both clears everything', [answer('both'), guess('both'), reset('both')], [0, 0, 0, 0]],
])('%s', (_name, events, expected) => {
  expect(answersIn(recordAfter(events))).toEqual(expected);
});

test('guesses raise no flag', () => {
  const record = recordAfter([answer('both'), ...Array(30).fill({ ...guess('both'), error: 0 })]);
  expect(record.flag).toBeNull();
  expect(scoreIn(record, 'result5')).toMatchObject({ points: 90, reachedAt: 31 });
});
