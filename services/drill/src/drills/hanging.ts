import { DRILLS } from '@chessdrills/drills';
import type { DrillModule } from './module';

export const hanging: DrillModule<'hanging'> = {
  ranked: false,

  prompt: () => ({}),
  solution: (question, ticked) => DRILLS.hanging.explain(question, ticked),
  facts: ({ fen, source, hanging }, ticked) => ({ fen, source, hanging, ticked }),
};
