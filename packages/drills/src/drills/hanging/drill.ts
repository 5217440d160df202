import { positionFromFen, whyImpossible } from '@chessdrills/chess';
import { makeSquare, type SquareName } from 'chessops';
import { SITTING_LENGTH, TIME_LIMIT_MILLIS } from '../../defaults';
import type { Drill } from '../../drill';
import { explainer } from '../../explanations/explanation';
import { HANGING_CHECKER } from './check';
import { explainExchange } from './explain';
import { explainDoubt } from './explain-doubt';
import { checkHangingQuestion, makeHangingQuestion, type HangingFacts, type HangingQuestion } from './make-question';
import { HANGING_RATING } from './rating';
import { SCHEMAS, type PieceExchange } from './schemas';
import { RECAPS } from './sentences';
import { askHanging, hangingTrials, trainHanging } from './training';

const UNSUITABLE =
  'What hangs is open to argument here: a king is in check, en passant is possible, ' +
  'too many pieces bear on one square, or no game could reach the position.';

const explain = explainer(RECAPS);
const isMistake = (piece: PieceExchange) => !piece.doubt && piece.hanging !== piece.ticked;
const inQuestion = ({ hanging, doubtful = [] }: HangingFacts, ticked: SquareName[]) => [
  ...new Set([...hanging, ...ticked, ...doubtful]),
];

/** A doubtful square is in none of these. */
function sorted({ hanging, doubtful = [] }: HangingFacts, ticked: SquareName[]) {
  const without = (squares: SquareName[], others: SquareName[]) => squares.filter((square) => !others.includes(square));
  const missed = without(hanging, [...ticked, ...doubtful]);
  return {
    missed,
    found: without(hanging, [...missed, ...doubtful]),
    safe: without(ticked, [...hanging, ...doubtful]),
  };
}

export const hanging: Drill<{
  schemas: typeof SCHEMAS;
  facts: HangingFacts;
  question: HangingQuestion;
  given: SquareName[];
  series: 'hanging';
  miss: Pick<HangingFacts, 'engine'>;
  code: keyof typeof RECAPS;
}> = {
  noun: 'a question on hanging pieces',
  schemas: SCHEMAS,
  variants: { hanging: { sittingLength: SITTING_LENGTH } },
  score: null,
  rating: HANGING_RATING,
  finder: null,
  checker: HANGING_CHECKER,
  mostMillis: TIME_LIMIT_MILLIS,

  variant: () => ({ series: 'hanging' }),
  seriesOf: () => 'hanging',

  ask: (_options, supply) => askHanging(supply),
  train: trainHanging,
  askOn: async (fen, _options, _random, engine) =>
    (await checkHangingQuestion(fen, engine)) ?? { unsuitable: UNSUITABLE },
  retry: {
    keep: ({ engine, doubtful }) => (doubtful?.length ? {} : { engine }),
    // Unless an engine has agreed with every exchange, it is asked now.
    ask({ fen, engine: checkedBy }, _random, engine) {
      const facts = makeHangingQuestion(fen);
      return facts && checkedBy ? { ...facts, engine: checkedBy } : checkHangingQuestion(fen, engine);
    },
    isObsolete: ({ fen }) => whyImpossible(fen) !== undefined,
  },
  prompt: () => ({}),

  read({ fen }, answer) {
    const { occupied, king } = positionFromFen(fen).board;
    const ticked = [...occupied.diff(king)].map(makeSquare).filter((square) => answer.hanging?.includes(square));
    return answer.hanging && ticked.length === new Set(answer.hanging).size ? ticked : undefined;
  },
  unreadable: {
    reason: 'WRONG_SQUARES',
    message: 'Answer with the squares of the hanging pieces. A king is never one.',
  },
  blank: [],

  mark(facts, ticked) {
    const { missed, safe } = sorted(facts, ticked);
    return { error: missed.length + safe.length };
  },

  explain(question, ticked) {
    const pieces = inQuestion(question, ticked).flatMap((square) => {
      const exchange = explainExchange(question.fen, square);
      const doubt = question.doubts?.find((known) => known.square === square);
      if (!exchange) return [];
      return {
        ...exchange,
        ...(doubt && explainDoubt(question.fen, doubt, exchange.hanging)),
        ticked: ticked.includes(square),
      };
    });
    return { pieces: pieces.sort((a, b) => Number(isMistake(b)) - Number(isMistake(a))) };
  },

  recap(facts, ticked) {
    const [{ found, missed, safe }, { hanging, doubtful = [] }] = [sorted(facts, ticked), facts];
    const explanations = [
      hanging.length > 0 ? [] : explain('hanging.none', {}),
      found.length > 0 ? explain('hanging.found', { squares: found }) : [],
      missed.length > 0 ? explain('hanging.missed', { squares: missed }) : [],
      safe.length > 0 ? explain('hanging.wronglyTicked', { squares: safe }) : [],
      doubtful.length > 0 ? explain('hanging.doubtful', { squares: doubtful }) : [],
    ];
    return { right: found, wrong: [...missed, ...safe], explanations: explanations.flat() };
  },
  sentences: RECAPS,
  trials: hangingTrials,

  compare: (facts, ticked) =>
    inQuestion(facts, ticked).map((square) => {
      const among = (chosen: SquareName[]) => (chosen.includes(square) ? 'hanging' : 'safe');
      const [right, given] = [facts.doubtful?.includes(square) ? 'either' : among(facts.hanging), among(ticked)];
      return { square, right, given, correct: right === 'either' || right === given };
    }),

  toResult: ({ doubtful, engine }) => ({ doubtful, engine }),
  // Marking never runs the engine, so what it found is taken on trust.
  fromResult({ fen, given, doubtful, engine }) {
    const facts = makeHangingQuestion(fen);
    return (
      facts && {
        facts: { ...facts, engine, doubtful: doubtful as SquareName[] | undefined },
        answer: { hanging: given },
      }
    );
  },
};
