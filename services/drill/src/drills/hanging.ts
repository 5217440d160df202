import { present } from '@chessdrills/contracts/present';
import { DRILLS, HANGING_POOL, makeHangingQuestion } from '@chessdrills/drills';
import type { DrillModule } from './module';

const UNSUITABLE =
  'What hangs is open to argument here: a king is in check, en passant is possible, or taking allows mate in one.';

export const hanging: DrillModule<'hanging'> = {
  ranked: false,
  focuses: ['misses', 'position'],

  sitting: () => ({ level: null, series: 'hanging' }),

  async draw(_options, order) {
    const { fen, source, isPrivate } = await order.take(HANGING_POOL, 'hanging pieces');
    return { ...present(makeHangingQuestion(fen)), source, isPrivate };
  },

  onPosition: (fen) => makeHangingQuestion(fen) ?? { unsuitable: UNSUITABLE },

  prompt: () => ({}),
  solution: (question, ticked) => DRILLS.hanging.explain(question, ticked),
  facts: ({ fen, source, hanging }, ticked) => ({ fen, source, hanging, ticked }),
};
