import { DrillError } from '../../drill-error';
import { shuffled } from '../../random';
import { sure, type Options, type Setter } from '../../play/setter';
import { DISTANCES, resultPool, RESULTS } from './kinds';
import { makeResultQuestion } from './make-question';

const PURPOSE = 'guess the result, which needs wins for each side and draws, of 20 moves or more';

function distanceIn(options: Options) {
  const distance = DISTANCES.find((known) => known === (options.distance ?? 5));
  if (!distance) throw new DrillError('invalid', 'INVALID_DISTANCE', 'The distance must be 5 or 10.');
  return distance;
}

export const result: Setter<'result'> = {
  focuses: [],

  sitting: (options) => ({ level: null, series: `result${distanceIn(options)}` }),

  async draw(options, order) {
    const actual = sure(shuffled(RESULTS, order.random)[0]);
    const { fen, game, source, isPrivate } = await order.take(resultPool(actual), PURPOSE);
    const question = sure(game && makeResultQuestion(game, actual, distanceIn(options), order.random));
    // One game is one question, at whatever distance.
    return { ...question, source: { ...source, ply: question.ply }, seenAs: fen, isPrivate };
  },
};
