import { evolve, NEW_RECORD } from '../src/domain/record';
import { answersNeeded, doublingsIn } from '../src/domain/resets';

const DAY = 86_400_000;
const answer = (more) => ({ type: 'answered', lists: 'both', millis: 9_000, error: 1, ...more });
const reset = (more) => ({ type: 'reset', lists: 'both', underRule: true, ...more });
const tries = (count, more) => Array.from({ length: count }, () => [answer(), reset(more)]).flat();
const guess = (lists) => answer({ table: 'result5', points: 2, lists });

function needed(events, table = 'normal') {
  const record = events.reduce(
    (record, { day = 0, ...event }, at) => evolve(record, { ...event, version: at + 1, time: day * DAY }, event.struck),
    NEW_RECORD,
  );
  return answersNeeded(30, doublingsIn(record, table));
}

test('a first reset needs the usual answers, and each further one doubles that, to 480', () => {
  expect([0, 1, 2, 3, 4, 5, 6, 40].map((count) => needed(tries(count)))).toEqual([30, 30, 60, 120, 240, 480, 480, 480]);
});

test.each([
  ['resets from before the rule', [...tries(5, { underRule: false }), ...tries(1)], 30],
  ['a reset that is sent twice', [...tries(2), reset()], 60],
  ['a reset of an empty record', [reset(), ...tries(1)], 30],
  ['a reset of nothing but a timeout', [...tries(1), answer({ timedOut: true }), reset()], 30],
  ['a reset of struck answers', [...tries(1), answer({ struck: true }), reset()], 60],
  ['resets of the other list', [...tries(3, { lists: 'blitz' }), reset({ lists: 'normal' })], 30],
  ['a reset 89 days after another', [...tries(1), ...tries(1, { day: 89 })], 60],
  ['a reset 90 days after another', [...tries(1), ...tries(1, { day: 90 })], 30],
  ['a reset of an empty record, long after the others', [...tries(5), reset({ day: 90 })], 30],
])('after %s', (_name, events, expected) => {
  expect(needed(events)).toBe(expected);
});

test('a points table counts only the resets that clear guesses from it', () => {
  const [normal, blitz] = [reset({ lists: 'normal' }), reset({ lists: 'blitz' })];
  expect(needed([...tries(3), guess('both'), blitz, normal], 'result5')).toBe(30);
  expect(needed([guess('both'), blitz, normal, guess('blitz'), blitz], 'result5')).toBe(60);
});

test.each([
  [10, [10, 20, 40, 480]],
  [200, [200, 400, 480, 480]],
  [1_000, [1_000, 1_000, 1_000, 1_000]],
])('an operator’s minimum of %i is doubled, and never lowered', (least, expected) => {
  expect([0, 1, 2, 9].map((doublings) => answersNeeded(least, doublings))).toEqual(expected);
});
