import { askedSquareMessage } from '@chessdrills/contracts/asked-square';
import { present } from '@chessdrills/contracts/present';
import { IDEA } from '@chessdrills/contracts/spellings';
import {
  countShares,
  DRILLS,
  hardestCountQuestion,
  LEVELS,
  makeCountQuestion,
  type CountKind,
  type Counts,
} from '@chessdrills/drills';
import { invalid } from '@chessdrills/runtime';
import type { Position } from '../position-supply';
import type { Drawn, DrillModule } from './module';

export function countQuestionOn({ fen, kind, source, isPrivate }: Position): Drawn<'count'> {
  return { ...present(makeCountQuestion(fen, kind as CountKind, Math.random)), source, isPrivate };
}

export const count: DrillModule<'count'> = {
  ranked: true,
  focuses: ['misses', 'weakSpot', 'position'],

  sitting(options, ranked) {
    const level = LEVELS.find((known) => known === (options.level ?? 1));
    if (!level) throw invalid('INVALID_LEVEL', 'The level must be 1 to 4.');
    return { level: ranked ? null : level };
  },

  async draw(_options, order) {
    const { level } = order.kind;
    return countQuestionOn(await order.take({ shares: countShares(level ?? 'ranked') }, `level ${level}`));
  },

  onPosition: (fen) =>
    hardestCountQuestion(fen, Math.random) ?? { unsuitable: 'This position has too few squares worth counting.' },

  prompt: (question) => DRILLS.count.prompt(question),

  solution: (question, answer) => ({
    squares: DRILLS.count.explain(question, answer).solution.map(({ given, pieces, ...asked }) => ({
      asked: askedSquareMessage(asked),
      given,
      pieces: pieces.map((piece) => ({ ...piece, idea: IDEA.value(piece.idea) })),
    })),
  }),

  facts: ({ fen, squares, source, level }, given) => ({
    question: { fen, squares: squares.map(askedSquareMessage), source },
    level: level ?? undefined,
    given: given as Record<string, Counts>,
  }),
};
