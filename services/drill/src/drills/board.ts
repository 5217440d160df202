import { BOARD_POOL, makeBoardQuestion } from '@chessdrills/drills';
import { count } from './count';
import type { DrillModule } from './module';

/** Its messages are those of count the square. */
export const board: DrillModule<'board'> = {
  ...count,
  ranked: false,
  focuses: ['position'],

  sitting: ({ quadrant }) => ({ level: null, series: quadrant ? 'quadrant' : 'board' }),

  async draw({ quadrant }, order) {
    const { fen, source, isPrivate } = await order.take(BOARD_POOL, 'the whole board');
    return { ...makeBoardQuestion(fen, quadrant, Math.random), source, isPrivate };
  },

  onPosition: (fen, { quadrant }) => makeBoardQuestion(fen, quadrant, Math.random),
};
