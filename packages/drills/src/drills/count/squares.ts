import { positionFromFen, statusesOn, survey } from '@chessdrills/chess';
import { parseSquare, type Position } from 'chessops';
import type { Comparison } from '../../drill';
import { conclusionOn } from './conclusion';
import { explainIn } from './explain';
import { solveSquare } from './ideas';
import { countError, type GivenCounts } from './marking';
import type { AskedSquare, CountQuestion, Counts } from './question';
import type { SquareSolution } from './schemas';

export const ZEROS: Counts = { white: 0, black: 0 };
const pair = ({ white, black }: Counts = ZEROS) => `${white}|${black}`;

export const namesOf = (squares: AskedSquare[]) => squares.map(({ square }) => square);
export const missedIn = ({ squares }: CountQuestion, given: GivenCounts) =>
  squares.filter((asked) => countError([asked], given) > 0);

export function solveSquares(position: Position, names: string[]): AskedSquare[] {
  const surveyed = survey(position);
  return [...new Set(names)]
    .flatMap((name) => parseSquare(name) ?? [])
    .map((square) => solveSquare(surveyed, square, statusesOn(surveyed, square)));
}

/** What count the square and whole board have in common. */
export const SQUARES = {
  blank: {},

  prompt: ({ squares }: CountQuestion) => ({ squares: namesOf(squares) }),

  mark: ({ squares }: CountQuestion, given: GivenCounts) => ({ error: countError(squares, given) }),

  explain({ fen, squares }: CountQuestion, given: GivenCounts): { solution: SquareSolution[] } {
    const surveyed = survey(positionFromFen(fen));
    const solution = squares.map((asked) => ({
      ...asked,
      given: given[asked.square] ?? ZEROS,
      pieces: explainIn(surveyed, asked.square).pieces,
      ...conclusionOn(surveyed, asked),
    }));
    return { solution };
  },

  compare: ({ squares }: CountQuestion, counts: GivenCounts): Comparison[] =>
    squares.map((asked) => {
      const [right, given] = [pair(asked), pair(counts[asked.square])];
      return { square: asked.square, right, given, correct: countError([asked], counts) === 0 };
    }),

  toResult: ({ squares }: CountQuestion) => ({ asked: namesOf(squares) }),
};

/** For a drill that asks one of these numbers of squares. */
export function squaresFromResult(sizes: number[]) {
  return ({ fen, asked, given }: { fen: string; asked: string[]; given: GivenCounts }, position: Position) => {
    const squares = solveSquares(position, asked);
    return sizes.includes(squares.length) ? { facts: { fen, squares }, answer: { counts: given } } : undefined;
  };
}
