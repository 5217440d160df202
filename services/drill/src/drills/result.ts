import type { ResultOptions } from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import { DISTANCES, DRILLS, makeResultQuestion, pointsFor, resultPool, RESULTS, shuffled } from '@chessdrills/drills';
import { invalid } from '@chessdrills/runtime';
import type { DrillModule } from './module';

const PURPOSE = 'guess the result, which needs wins for each side and draws, of 20 moves or more';

function distanceIn(options: ResultOptions) {
  const distance = DISTANCES.find((known) => known === (options.distance ?? 5));
  if (!distance) throw invalid('INVALID_DISTANCE', 'The distance must be 5 or 10.');
  return distance;
}

export const result: DrillModule<'result'> = {
  ranked: true,
  focuses: [],

  sitting: (options) => ({ level: null, series: `result${distanceIn(options)}` }),

  async draw(options, order) {
    const actual = present(shuffled(RESULTS, Math.random)[0]);
    const { fen, game, source, isPrivate } = await order.take(resultPool(actual), PURPOSE);
    const question = present(makeResultQuestion(present(game), actual, distanceIn(options), Math.random));
    // One game is one question, at whatever distance.
    return { ...question, source: { ...source, ply: question.ply }, seenAs: fen, isPrivate };
  },

  prompt: (question) => DRILLS.result.prompt(question),

  solution: (question, given) => ({ ...DRILLS.result.explain(question, given), given: given ?? undefined }),

  facts: ({ fen, source, distance, result }, given) => ({
    fen,
    source,
    distance,
    result,
    given: given ?? undefined,
    points: pointsFor(result, given),
  }),
};
