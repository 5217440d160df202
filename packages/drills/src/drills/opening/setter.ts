import { DrillError } from '../../drill-error';
import type { Setter } from '../../play/setter';
import { noSuchRepertoire } from './repertoires';
import { chooseQuestion } from './choose';
import { progressOf } from './deck';
import { nothingDue } from './nothing-due';

export const opening: Setter<'opening'> = {
  focuses: [],

  sitting: () => ({ level: null, series: 'opening' }),

  async draw({ repertoire: only, ahead = false }, order) {
    const studying = await order.studying();
    const [{ studies, now }, cards] = [studying, studying.cards.without(order.retired)];
    const asked = only ? studies.filter(({ id }) => id === only) : studies;
    if (asked.length === 0) throw noSuchRepertoire();
    const question = chooseQuestion({ ...studying, cards, only, ahead });
    if (question) return question;
    const { nextDue = now } = progressOf(asked, cards, now);
    throw new DrillError('unable', 'NOTHING_DUE', nothingDue(nextDue - now));
  },
};
