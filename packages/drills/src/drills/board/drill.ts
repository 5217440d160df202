import { count, type SquaresDrill } from '../count/drill';
import { WHOLE_BOARD_MILLIS } from '../../defaults';

/** Marked and explained as count the square is, but a square that is left out is zeros. */
export const board: SquaresDrill = {
  ...count,
  noun: 'a whole board',
  mostMillis: WHOLE_BOARD_MILLIS,
  unreadable: { reason: 'WRONG_SQUARES', message: 'Give counts only for squares that the question asks.' },

  read({ squares }, { counts }) {
    const isAsked = (name: string) => squares.some(({ square }) => square === name);
    return counts && Object.keys(counts).every(isAsked) ? counts : undefined;
  },
};
