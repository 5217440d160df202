import type { Setter } from '../../play/setter';
import { BOARD_POOL, makeBoardQuestion } from './make-question';

export const board: Setter<'board'> = {
  focuses: ['position'],

  sitting: ({ quadrant }) => ({ level: null, series: quadrant ? 'quadrant' : 'board' }),

  async draw({ quadrant = false }, order) {
    const { fen, source, isPrivate } = await order.take(BOARD_POOL, 'the whole board');
    return { ...makeBoardQuestion(fen, quadrant, order.random), source, isPrivate };
  },

  onPosition: (fen, { quadrant = false }, random) => makeBoardQuestion(fen, quadrant, random),
};
