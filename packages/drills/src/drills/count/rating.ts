import type { RatingRule } from '../../ratings/rule';
import { ideaLevel } from './ideas';
import type { GivenCounts } from './marking';
import { IDEAS, type AskedSquare, type CountQuestion } from './question';
import { namesOf } from './squares';

const BY_LEVEL = [500, 750, 1_000, 1_300];
const PER = { piece: 30, trickySquare: 80, moveAhead: 150 };
/** The fewest that three squares are asked with. */
const LEAST_PIECES = 6;

export const piecesOn = (squares: AskedSquare[]) => squares.reduce((sum, { white, black }) => sum + white + black, 0);
export const trickyAmong = (squares: AskedSquare[]) =>
  squares.filter(({ ideas }) => ideas.some((idea) => idea !== 'direct')).length;

export const COUNT_RATING: RatingRule<CountQuestion, GivenCounts> = {
  subject: ({ squares, leadUp = [] }) => [...namesOf(squares).sort(), ...leadUp].join(' '),

  estimate({ squares, leadUp = [] }) {
    const hardest = IDEAS.findLast((idea) => squares.some(({ ideas }) => ideas.includes(idea))) ?? 'direct';
    const difficulty =
      (BY_LEVEL[ideaLevel(hardest) - 1] ?? 0) +
      PER.piece * (piecesOn(squares) - LEAST_PIECES) +
      PER.trickySquare * Math.max(0, trickyAmong(squares) - 1) +
      PER.moveAhead * leadUp.length;
    return { group: leadUp.length > 0 ? `ahead${leadUp.length}` : hardest, difficulty, guess: 0 };
  },
  meanGuess: 0,
};
