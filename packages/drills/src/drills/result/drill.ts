import { POINTS, SITTING_LENGTH, TIME_LIMIT_MILLIS } from '../../defaults';
import type { Drill } from '../../drill';
import { DrillError } from '../../drill-error';
import { explainer } from '../../explanations/explanation';
import { isOnTheme, redrawn } from '../../progress/training';
import { shuffled } from '../../random';
import { expectQuestion, type Supply } from '../../supply';
import { findResultPosition } from './find-position';
import { DISTANCES, RESULT_KINDS, resultPool, RESULTS, type Distance, type Result } from './kinds';
import { makeResultQuestion, type ResultQuestion } from './make-question';
import { lastFen, movesOf, readMoves, type GameMoves } from './moves';
import { patternOf, trains } from './patterns';
import { RESULT_RATING } from './rating';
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

const anyResult = ({ random }: Supply) => expectQuestion(shuffled(RESULTS, random)[0]);

async function askEndingIn(wanted: Result, distance: Distance, supply: Supply) {
  const { fen, kind, game, source, isPrivate } = await supply.take(resultPool(wanted), PURPOSE);
  const actual = expectQuestion(RESULTS.find((each) => RESULT_KINDS[each] === kind));
  const question = expectQuestion(game && makeResultQuestion(game, actual, distance, supply.random));
  // One game is one question, at whatever distance.
  return { ...question, source: { ...source, ply: question.ply }, seenAs: fen, isPrivate };
}

type Outcome = Pick<ResultQuestion, 'distance' | 'result'>;

export const result: Drill<{
  schemas: typeof SCHEMAS;
  facts: { fen: string } & Outcome & Partial<GameMoves>;
  /** A retry's ply is in its source alone. */
  question: Omit<ResultQuestion, 'ply'> & { ply?: number };
  given: Result | null;
  series: `result${Distance}`;
  miss: Outcome & Partial<GameMoves> & { seenAs?: string };
  code: keyof typeof RECAPS;
}> = {
  noun: 'a question on a game’s result',
  schemas: SCHEMAS,
  variants: { result5: { sittingLength: SITTING_LENGTH }, result10: { sittingLength: SITTING_LENGTH } },
  score: 'points',
  rating: RESULT_RATING,
  finder: { version: 1, kinds: Object.values(RESULT_KINDS), find: findResultPosition },
  mostMillis: TIME_LIMIT_MILLIS,

  variant: (options) => ({ series: `result${distanceIn(options)}` }),
  seriesOf: ({ distance }) => `result${distance}`,

  ask: (options, supply) => askEndingIn(anyResult(supply), distanceIn(options), supply),
  async train({ pattern }, supply, options) {
    const [wanted, isUpset, onTheme] = [anyResult(supply), supply.random() < 0.5, isOnTheme(supply.random)];
    const draw = () => askEndingIn(wanted, distanceIn(options), supply);
    return redrawn(await draw(), (question) => !onTheme || trains(question, pattern, isUpset), draw);
  },
  retry: {
    keep({ fen, distance, result, ...facts }) {
      const moves = movesOf(facts);
      return { distance, result, ...(moves && { ...moves, seenAs: lastFen(fen, moves.ending) }) };
    },
    ask({ fen, distance, result, seenAs, ...miss }) {
      const moves = movesOf(miss);
      return moves && { fen, distance, result, seenAs, ...moves };
    },
    isObsolete: (miss) => !movesOf(miss),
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
  trials: (facts, given) => [{ pattern: patternOf(facts), missed: given !== facts.result }],
  compare: ({ result }, given) => [{ square: '', right: result, given: given ?? '', correct: given === result }],

  toResult: ({ distance, result, ...facts }) => ({ distance, result, ...movesOf(facts) }),
  // A game's result does not follow from the position, so it is taken on trust.
  fromResult: ({ fen, distance, result, given, ...moves }, position) => ({
    facts: { fen, distance, result, ...readMoves(moves, position) },
    answer: { result: given },
  }),
};
