import { sure, type Setter } from '../../play/setter';
import { HANGING_POOL } from './kinds';
import { makeHangingQuestion } from './make-question';

const UNSUITABLE =
  'What hangs is open to argument here: a king is in check, en passant is possible, taking allows mate in one, ' +
  'or too many pieces bear on one square.';

export const hanging: Setter<'hanging'> = {
  focuses: ['misses', 'position'],

  sitting: () => ({ level: null, series: 'hanging' }),

  async draw(_options, order) {
    const { fen, source, isPrivate } = await order.take(HANGING_POOL, 'hanging pieces');
    return { ...sure(makeHangingQuestion(fen)), source, isPrivate };
  },

  onPosition: (fen) => makeHangingQuestion(fen) ?? { unsuitable: UNSUITABLE },
};
