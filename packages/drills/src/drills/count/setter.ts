import { DrillError } from '../../drill-error';
import type { Random } from '../../random';
import { sure, type Setter, type TakenPosition } from '../../play/setter';
import { countShares, type CountKind } from './kinds';
import { hardestCountQuestion, makeCountQuestion } from './make-question';
import { LEVELS } from './question';

export function countQuestionOn({ fen, kind, source, isPrivate }: TakenPosition, random: Random) {
  return { ...sure(makeCountQuestion(fen, kind as CountKind, random)), source, isPrivate };
}

export const count: Setter<'count'> = {
  focuses: ['misses', 'weakSpot', 'position'],

  sitting(options, ranked) {
    const level = LEVELS.find((known) => known === (options.level ?? 1));
    if (!level) throw new DrillError('invalid', 'INVALID_LEVEL', 'The level must be 1 to 4.');
    return { level: ranked ? null : level };
  },

  async draw(_options, order) {
    const { level } = order.kind;
    const position = await order.take({ shares: countShares(level ?? 'ranked') }, `level ${level}`);
    return countQuestionOn(position, order.random);
  },

  onPosition: (fen, _options, random) =>
    hardestCountQuestion(fen, random) ?? { unsuitable: 'This position has too few squares worth counting.' },
};
