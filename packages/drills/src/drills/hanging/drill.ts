import { positionFromFen } from '@chessdrills/chess';
import { makeSquare, type SquareName } from 'chessops';
import { TIME_LIMIT_MILLIS } from '../../defaults';
import type { Drill } from '../../drill';
import { explainExchange, type ExplainedExchange } from './explain';
import type { HangingQuestion } from './make-question';

export type PieceExchange = ExplainedExchange & { ticked: boolean };

const isMistake = (piece: PieceExchange) => piece.hanging !== piece.ticked;

export const hanging: Drill<HangingQuestion, SquareName[], object, { pieces: PieceExchange[] }> = {
  noun: 'a question on hanging pieces',
  mostMillis: TIME_LIMIT_MILLIS,
  blank: [],
  unreadable: {
    reason: 'WRONG_SQUARES',
    message: 'Answer with the squares of the hanging pieces. A king is never one.',
  },

  prompt: () => ({}),

  read({ fen }, answer) {
    const { occupied, king } = positionFromFen(fen).board;
    const ticked = [...occupied.diff(king)].map(makeSquare).filter((square) => answer.hanging?.includes(square));
    return answer.hanging && ticked.length === new Set(answer.hanging).size ? ticked : undefined;
  },

  mark(question, ticked) {
    const found = ticked.filter((square) => question.hanging.includes(square)).length;
    return { error: question.hanging.length - found + (ticked.length - found) };
  },

  explain(question, ticked) {
    const pieces = [...new Set([...question.hanging, ...ticked])].flatMap((square) => {
      const exchange = explainExchange(question.fen, square);
      return exchange ? { ...exchange, ticked: ticked.includes(square) } : [];
    });
    return { pieces: pieces.sort((a, b) => Number(isMistake(b)) - Number(isMistake(a))) };
  },
};
