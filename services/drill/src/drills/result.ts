import { DRILLS, pointsFor } from '@chessdrills/drills';
import type { DrillModule } from './module';

export const result: DrillModule<'result'> = {
  ranked: true,

  prompt: (question) => DRILLS.result.prompt(question),

  solution: (question, given) => ({ ...DRILLS.result.explain(question, given), given: given ?? undefined }),

  facts: ({ fen, source, distance, result }, given) => ({
    fen,
    source,
    distance,
    result,
    given: given ?? undefined,
    points: pointsFor(result, given),
  }),
};
