// A simulation. docs/operators/fair-play.md gives these figures.
import { gains } from './reset-luck';

const MEMBERS = 200;
const SEED = 1;

/** The mean gain in per cent: from only stopping while ahead, and from the best strategy with the rule and without. */
function gainsOf(kind) {
  const { withRule, without } = gains(kind, MEMBERS, SEED);
  const [best, bestWithout] = [withRule, without].map((byStrategy) => Math.max(...Object.values(byStrategy)));
  return [withRule['never resets'], best, bestWithout].map((share) => 100 * share);
}

test.each([
  [{ seconds: 8, slips: 0.02 }, [7, 12, 30]],
  [{ seconds: 10, slips: 0.05 }, [7, 12, 31]],
  [{ seconds: 20, slips: 0.1 }, [5, 8, 22]],
])('under the rule, members like %j gain at most 15%% by resetting, and more without it', (kind, documented) => {
  const [stopping, withRule, without] = gainsOf(kind);
  expect(withRule).toBeLessThanOrEqual(15);
  expect(without).toBeGreaterThan(20);
  expect([stopping, withRule, without].map(Math.round)).toEqual(documented);
});

test.each([
  ['whose score is mostly rare errors', { seconds: 5, slips: 0.03 }, [10, 18, 43]],
  ['who take years, so that their resets expire', { seconds: 10, slips: 0.05, answersADay: 3 }, [7, 17, 31]],
])('the rule does not hold to 15%% the members %s', (_who, kind, documented) => {
  expect(gainsOf(kind).map(Math.round)).toEqual(documented);
});
