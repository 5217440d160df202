import { nextLook, stageOf } from './review-progress';

const IDLE = { reviewed: 5, mistakes: 3, waiting: 0, isFetching: false, isEngineDown: false, allowance: { left: 4 } };

test.each([
  ['nothing waits', {}, false],
  ['games are fetched', { isFetching: true, allowance: { left: 0 } }, 1_500],
  ['games are reviewed', { waiting: 9 }, 1_500],
  ['there is no allowance to run out', { waiting: 9, allowance: null }, 1_500],
  ['the games wait for tomorrow', { waiting: 9, allowance: { left: 0 } }, false],
  ['the engine is down', { waiting: 9, isEngineDown: true }, 10_000],
])('the next look at the report when %s', (_, change, millis) => {
  expect(nextLook({ ...IDLE, ...change })).toBe(millis);
});

test('a review of a hundred games is announced three times', () => {
  const stages = Array.from({ length: 101 }, (_, reviewed) =>
    stageOf({ ...IDLE, reviewed, mistakes: 2 * reviewed, waiting: 100 - reviewed }),
  );
  expect(new Set(stages).size).toBe(3);
});
