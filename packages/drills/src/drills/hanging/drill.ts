import { positionFromFen } from '@chessdrills/chess';
import { makeSquare, type SquareName } from 'chessops';
import { SITTING_LENGTH, TIME_LIMIT_MILLIS } from '../../defaults';
import type { Drill } from '../../drill';
import { explainer } from '../../explanations/explanation';
import { expectQuestion } from '../../supply';
import { explainExchange } from './explain';
import { findHangingPositions } from './find-positions';
import { HANGING_KINDS, HANGING_POOL } from './kinds';
import { makeHangingQuestion, type HangingQuestion } from './make-question';
import { SCHEMAS, type PieceExchange } from './schemas';
import { RECAPS } from './sentences';

const UNSUITABLE =
  'What hangs is open to argument here: a king is in check, en passant is possible, taking allows mate in one, ' +
  'or too many pieces bear on one square.';

const explain = explainer(RECAPS);
const isMistake = (piece: PieceExchange) => piece.hanging !== piece.ticked;
const either = ({ hanging }: HangingQuestion, ticked: SquareName[]) => [...new Set([...hanging, ...ticked])];

export const hanging: Drill<{
  schemas: typeof SCHEMAS;
  facts: HangingQuestion;
  question: HangingQuestion;
  given: SquareName[];
  series: 'hanging';
  miss: object;
  code: keyof typeof RECAPS;
}> = {
  noun: 'a question on hanging pieces',
  schemas: SCHEMAS,
  variants: { hanging: { sittingLength: SITTING_LENGTH } },
  score: null,
  finder: { version: 1, kinds: HANGING_KINDS, find: findHangingPositions },
  mostMillis: TIME_LIMIT_MILLIS,

  variant: () => ({ series: 'hanging' }),
  seriesOf: () => 'hanging',

  async ask(_options, supply) {
    const { fen, source, isPrivate } = await supply.take(HANGING_POOL, 'hanging pieces');
    return { ...expectQuestion(makeHangingQuestion(fen)), source, isPrivate };
  },
  askOn: (fen) => makeHangingQuestion(fen) ?? { unsuitable: UNSUITABLE },
  retry: { keep: () => ({}), ask: ({ fen }) => makeHangingQuestion(fen) },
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

  mark(question, ticked) {
    const found = ticked.filter((square) => question.hanging.includes(square)).length;
    return { error: question.hanging.length - found + (ticked.length - found) };
  },

  explain(question, ticked) {
    const pieces = either(question, ticked).flatMap((square) => {
      const exchange = explainExchange(question.fen, square);
      return exchange ? { ...exchange, ticked: ticked.includes(square) } : [];
    });
    return { pieces: pieces.sort((a, b) => Number(isMistake(b)) - Number(isMistake(a))) };
  },

  recap({ hanging }, ticked) {
    const right = hanging.filter((square) => ticked.includes(square));
    const missed = hanging.filter((square) => !ticked.includes(square));
    const safe = ticked.filter((square) => !hanging.includes(square));
    const explanations = [
      hanging.length > 0 ? [] : explain('hanging.none', {}),
      right.length > 0 ? explain('hanging.found', { squares: right }) : [],
      missed.length > 0 ? explain('hanging.missed', { squares: missed }) : [],
      safe.length > 0 ? explain('hanging.wronglyTicked', { squares: safe }) : [],
    ];
    return { right, wrong: [...missed, ...safe], explanations: explanations.flat() };
  },
  sentences: RECAPS,

  compare: (question, ticked) =>
    either(question, ticked).map((square) => {
      const among = (chosen: SquareName[]) => (chosen.includes(square) ? 'hanging' : 'safe');
      const [right, given] = [among(question.hanging), among(ticked)];
      return { square, right, given, correct: right === given };
    }),

  toResult: () => ({}),
  fromResult({ fen, given }) {
    const facts = makeHangingQuestion(fen);
    return facts && { facts, answer: { hanging: given } };
  },
};
