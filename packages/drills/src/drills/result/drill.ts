import { POINTS, SITTING_LENGTH, TIME_LIMIT_MILLIS } from '../../defaults';
import type { Drill } from '../../drill';
import { DrillError } from '../../drill-error';
import { explainer } from '../../explanations/explanation';
import { shuffled } from '../../random';
import { expectQuestion } from '../../supply';
import { findResultPosition } from './find-position';
import { DISTANCES, RESULT_KINDS, resultPool, RESULTS, type Distance, type Result } from './kinds';
import { makeResultQuestion, type ResultQuestion } from './make-question';
import { SCHEMAS } from './schemas';

const PURPOSE = 'guess the result, which needs wins for each side and draws, of 20 moves or more';

const RECAPS = {
  'result.white': 'It was a win for White.',
  'result.draw': 'It was a draw.',
  'result.black': 'It was a win for Black.',
  'result.whiteAsGuessed': 'It was a win for White, as you guessed.',
  'result.drawAsGuessed': 'It was a draw, as you guessed.',
  'result.blackAsGuessed': 'It was a win for Black, as you guessed.',
  'result.whiteWronglyGuessed': 'You guessed a win for White.',
  'result.drawWronglyGuessed': 'You guessed a draw.',
  'result.blackWronglyGuessed': 'You guessed a win for Black.',
} as const;
const explain = explainer(RECAPS);

export function pointsFor(actual: Result, given: Result | null): number {
  if (given !== actual) return 0;
  return actual === 'draw' ? POINTS.draw : POINTS.winner;
}

function distanceIn(options: { distance?: number }): Distance {
  const distance = DISTANCES.find((known) => known === (options.distance ?? 5));
  if (!distance) throw new DrillError('invalid', 'INVALID_DISTANCE', 'The distance must be 5 or 10.');
  return distance;
}

export const result: Drill<{
  schemas: typeof SCHEMAS;
  facts: Pick<ResultQuestion, 'fen' | 'distance' | 'result'>;
  question: ResultQuestion;
  given: Result | null;
  series: `result${Distance}`;
  miss: object;
  code: keyof typeof RECAPS;
}> = {
  noun: 'a question on a game’s result',
  schemas: SCHEMAS,
  variants: { result5: { sittingLength: SITTING_LENGTH }, result10: { sittingLength: SITTING_LENGTH } },
  score: 'points',
  finder: { version: 1, kinds: Object.values(RESULT_KINDS), find: findResultPosition },
  retry: null,
  mostMillis: TIME_LIMIT_MILLIS,

  variant: (options) => ({ series: `result${distanceIn(options)}` }),
  seriesOf: ({ distance }) => `result${distance}`,

  async ask(options, supply) {
    const actual = expectQuestion(shuffled(RESULTS, supply.random)[0]);
    const { fen, game, source, isPrivate } = await supply.take(resultPool(actual), PURPOSE);
    const question = expectQuestion(game && makeResultQuestion(game, actual, distanceIn(options), supply.random));
    // One game is one question, at whatever distance.
    return { ...question, source: { ...source, ply: question.ply }, seenAs: fen, isPrivate };
  },
  prompt: ({ distance, leadUpFen, leadUp }) => ({ distance, leadUpFen, leadUp }),

  read: (_facts, answer) => RESULTS.find((known) => known === answer.result),
  unreadable: { reason: 'WRONG_ANSWER_KIND', message: 'Answer with a result: white, draw or black.' },
  blank: null,
  mark: ({ result }, given) => ({ error: given === result ? 0 : 1, points: pointsFor(result, given) }),
  explain: ({ result, ending }, given) => ({ result, ending, given, points: pointsFor(result, given) }),

  recap({ result }, given) {
    const outcome = explain(given === result ? `result.${result}AsGuessed` : `result.${result}`, {});
    const guess = given && given !== result ? [explain(`result.${given}WronglyGuessed`, {})] : [];
    return { right: [], wrong: [], explanations: [outcome, ...guess] };
  },
  sentences: RECAPS,
  compare: ({ result }, given) => [{ square: '', right: result, given: given ?? '', correct: given === result }],

  toResult: ({ distance, result }) => ({ distance, result }),
  // A game's result does not follow from the position, so it is taken on trust.
  fromResult: ({ fen, distance, result, given }) => ({ facts: { fen, distance, result }, answer: { result: given } }),
};
