import type { RatingRule } from '../../ratings/rule';
import type { GivenCounts } from '../count/marking';
import type { CountQuestion } from '../count/question';
import { piecesOn, trickyAmong } from '../count/rating';
import { missedIn, namesOf } from '../count/squares';
import { isQuadrant } from './make-question';

/** So many squares are hardly ever all right, so one slip in this many is allowed. */
const SQUARES_PER_SLIP = 14;
/** For a mean of one a square. */
const PER = { piece: 400, trickySquare: 1_500 };

export const BOARD_RATING: RatingRule<CountQuestion, GivenCounts> = {
  subject: ({ squares }) => (isQuadrant(squares) ? namesOf(squares).sort().join(' ') : ''),

  estimate({ squares }) {
    const load = (PER.piece * piecesOn(squares) + PER.trickySquare * trickyAmong(squares)) / squares.length;
    return { group: isQuadrant(squares) ? 'quadrant' : 'whole', difficulty: load, guess: 0 };
  },
  meanGuess: 0,
  isRight: (facts, given) => missedIn(facts, given).length <= facts.squares.length / SQUARES_PER_SLIP,
};
