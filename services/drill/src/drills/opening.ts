import { comments, DRILLS } from '@chessdrills/drills';
import { catalogue } from '../openings/catalogue';
import { studiesOrStarter } from '../openings/repertoires';
import type { DrillModule } from './module';

export const opening: DrillModule<'opening'> = {
  ranked: false,

  prompt: async (question, { context, playerId }) => ({
    ...DRILLS.opening.prompt(question),
    ...catalogue().headingOf(question, await studiesOrStarter(context.db, playerId)),
  }),

  solution: async (question, given, { context, playerId }) => ({
    ...DRILLS.opening.explain(question, given),
    ...comments(await studiesOrStarter(context.db, playerId), question, given),
  }),

  facts: ({ fen, prepared }, given) => ({ fen, prepared, given }),
};
