import { chapterOf, chooseQuestion, comments, DRILLS, nothingDue, progressOf } from '@chessdrills/drills';
import { Refusal } from '@chessdrills/runtime';
import { cardsOf } from '../openings/cards';
import { catalogue } from '../openings/catalogue';
import { previousAnswer } from '../openings/latest-events';
import { noSuchRepertoire, studiesOrStarter } from '../openings/repertoires';
import type { DrillModule } from './module';

export const opening: DrillModule<'opening'> = {
  ranked: false,
  focuses: [],

  sitting: () => ({ level: null, series: 'opening' }),

  async draw({ repertoire: only, ahead }, { context, playerId, player }) {
    const studies = await studiesOrStarter(context.db, playerId);
    const asked = only ? studies.filter(({ id }) => id === only) : studies;
    if (asked.length === 0) throw noSuchRepertoire();
    const cards = await cardsOf(context, playerId);
    const previous = await previousAnswer(context.store(), playerId, player.version);
    const now = context.clock();
    const question = chooseQuestion({ studies, only, cards, now, ahead, previous });
    if (question) return question;
    const { nextDue = now } = progressOf(asked, cards, now);
    throw new Refusal('FAILED_PRECONDITION', 'NOTHING_DUE', nothingDue(nextDue - now));
  },

  async prompt(question, { context, playerId }) {
    const study = (await studiesOrStarter(context.db, playerId)).find(({ id }) => id === question.repertoire);
    return {
      ...DRILLS.opening.prompt(question),
      repertoireName: study?.name ?? '',
      chapter: study?.isPrivate ? chapterOf(study, question) : '',
      openingName: catalogue().names.of(question)?.name ?? '',
    };
  },

  solution: async (question, given, { context, playerId }) => ({
    ...DRILLS.opening.explain(question, given),
    ...comments(await studiesOrStarter(context.db, playerId), question, given),
  }),

  facts: ({ fen, prepared }, given) => ({ fen, prepared, given }),
};
