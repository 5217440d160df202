import { positionFromFen, survey } from '@chessdrills/chess';
import { TIME_LIMIT_MILLIS } from '../../defaults';
import type { Drill } from '../../drill';
import { explainIn } from './explain';
import { countError, type GivenCounts } from './marking';
import type { AskedSquare, CountQuestion, Counts, PieceReason } from './question';

export interface SquareSolution extends AskedSquare {
  given: Counts;
  pieces: PieceReason[];
}

export type SquaresDrill = Drill<CountQuestion, GivenCounts, { squares: string[] }, { solution: SquareSolution[] }>;

export const count: SquaresDrill = {
  noun: 'a question',
  mostMillis: TIME_LIMIT_MILLIS,
  blank: {},
  unreadable: { reason: 'WRONG_SQUARES', message: 'Give counts for exactly the squares that the question asks.' },

  prompt: ({ squares }) => ({ squares: squares.map(({ square }) => square) }),

  read({ squares }, { counts }) {
    const fits = counts && Object.keys(counts).length === squares.length;
    return fits && squares.every(({ square }) => square in counts) ? counts : undefined;
  },

  mark: ({ squares }, given) => ({ error: countError(squares, given) }),

  explain({ fen, squares }, given) {
    const surveyed = survey(positionFromFen(fen));
    const solution = squares.map((asked) => ({
      ...asked,
      given: given[asked.square] ?? { white: 0, black: 0 },
      pieces: explainIn(surveyed, asked.square).pieces,
    }));
    return { solution };
  },
};
