import { DRILLS } from '@chessdrills/drills';
import { Refusal } from '@chessdrills/runtime';
import type { DrillModule } from './module';

export const opening: DrillModule<'opening'> = {
  ranked: false,
  focuses: [],

  sitting: () => ({ level: null, series: 'opening' }),
  draw: () => Promise.reject(new Refusal('UNIMPLEMENTED', 'UNIMPLEMENTED', 'This drill is not there yet.')),
  prompt: () => ({}),
  solution: (question, given) => DRILLS.opening.explain(question, given),
  facts: ({ fen, prepared }, given) => ({ fen, prepared, given }),
};
