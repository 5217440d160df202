import type { Recap } from '../../drill';
import { explainer } from '../../explanations/explanation';
import type { GivenCounts } from './marking';
import type { CountQuestion } from './question';
import { RECAPS } from './sentences';
import { missedIn, namesOf, ZEROS } from './squares';

const explain = explainer(RECAPS);

export function recap(facts: CountQuestion, given: GivenCounts, timedOut: boolean): Recap<keyof typeof RECAPS> {
  const missed = missedIn(facts, given);
  const [first, second, third] = missed.map((right) => ({
    square: right.square,
    right,
    given: given[right.square] ?? ZEROS,
  }));
  const say = () => {
    if (timedOut || !first)
      return explain(timedOut ? 'count.timedOut' : 'count.allRight', { squares: namesOf(facts.squares) });
    if (!second) return explain('count.missedOne', first);
    const two = { ...first, square2: second.square, right2: second.right, given2: second.given };
    if (!third) return explain('count.missedTwo', two);
    return explain('count.missedThree', { ...two, square3: third.square, right3: third.right, given3: third.given });
  };
  const right = namesOf(facts.squares.filter((asked) => !missed.includes(asked)));
  return { right, wrong: namesOf(missed), explanations: [say()] };
}
