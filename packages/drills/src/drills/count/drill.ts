import { positionFromFen } from '@chessdrills/chess';
import type { SquareName } from 'chessops';
import { SQUARES_PER_QUESTION, TIME_LIMIT_MILLIS } from '../../defaults';
import type { Drill } from '../../drill';
import { DrillError } from '../../drill-error';
import { IDEA_NOUNS } from '../../explanations/english';
import type { Pool } from '../../positions/pool';
import { withCounts } from '../../progress/skills';
import { weakSpotPool } from '../../progress/weakness';
import { shuffled } from '../../random';
import { expectQuestion, type Supply } from '../../supply';
import { findCountPositions } from './find-positions';
import { COUNT_KINDS, countShares, type CountKind } from './kinds';
import { hardestCountQuestion, makeCountQuestion } from './make-question';
import type { GivenCounts } from './marking';
import { LEVELS, type CountQuestion } from './question';
import { recap } from './recap';
import { SCHEMAS } from './schemas';
import { RECAPS } from './sentences';
import { namesOf, solveSquares, SQUARES, squaresFromResult } from './squares';

async function askFrom(pool: Pool, purpose: string, supply: Supply) {
  const { fen, kind, source, isPrivate } = await supply.take(pool, purpose);
  return { ...expectQuestion(makeCountQuestion(fen, kind as CountKind, supply.random)), source, isPrivate };
}

export const count: Drill<{
  schemas: typeof SCHEMAS;
  facts: CountQuestion;
  question: CountQuestion;
  given: GivenCounts;
  series: never;
  miss: { squares: SquareName[] };
  code: keyof typeof RECAPS;
}> = {
  ...SQUARES,
  noun: 'a question',
  schemas: SCHEMAS,
  variants: {},
  score: 'efficiency',
  finder: { version: 1, kinds: COUNT_KINDS, find: findCountPositions },
  mostMillis: TIME_LIMIT_MILLIS,

  variant(options) {
    const level = LEVELS.find((known) => known === (options.level ?? 1));
    if (!level) throw new DrillError('invalid', 'INVALID_LEVEL', 'The level must be 1 to 4.');
    return { level };
  },
  seriesOf: () => undefined,

  ask: (_options, supply) =>
    askFrom({ shares: countShares(supply.level ?? 'ranked') }, `level ${supply.level}`, supply),
  askOn: (fen, _options, random) =>
    hardestCountQuestion(fen, random) ?? { unsuitable: 'This position has too few squares worth counting.' },
  train: (idea, supply) => askFrom(weakSpotPool(idea), IDEA_NOUNS[idea], supply),

  retry: {
    keep: ({ squares }) => ({ squares: namesOf(squares).sort() }),
    // Shuffled, so that six digits cannot be learnt by heart.
    ask: ({ fen, squares }, random) => ({
      fen,
      squares: solveSquares(positionFromFen(fen), shuffled(squares, random)),
    }),
  },

  read({ squares }, { counts }) {
    const fits = counts && Object.keys(counts).length === squares.length;
    return fits && squares.every(({ square }) => square in counts) ? counts : undefined;
  },
  unreadable: { reason: 'WRONG_SQUARES', message: 'Give counts for exactly the squares that the question asks.' },

  recap,
  sentences: RECAPS,
  tally: withCounts,
  fromResult: squaresFromResult([SQUARES_PER_QUESTION]),
};
