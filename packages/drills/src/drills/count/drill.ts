import { positionFromFen } from '@chessdrills/chess';
import type { SquareName } from 'chessops';
import { SITTING_LENGTH, SQUARES_PER_QUESTION, TIME_LIMIT_MILLIS } from '../../defaults';
import type { Drill } from '../../drill';
import { DrillError } from '../../drill-error';
import { IDEA_NOUNS } from '../../explanations/english';
import type { Pool } from '../../positions/pool';
import { withCounts } from '../../progress/skills';
import { weakSpotPool } from '../../progress/weakness';
import { shuffled } from '../../random';
import { expectQuestion, type Supply } from '../../supply';
import { findCountPositions } from './find-positions';
import { ANY_LEVEL_SHARES, COUNT_KINDS, countShares, type CountKind } from './kinds';
import { hardestCountQuestion, makeCountQuestion } from './make-question';
import type { GivenCounts } from './marking';
import { LEVELS, SEE_AHEAD, seeAheadOf, seeAheadSeries } from './question';
import type { CountQuestion, LeadUp, Level, SeeAheadSeries } from './question';
import { COUNT_RATING } from './rating';
import { recap } from './recap';
import { SCHEMAS } from './schemas';
import { askAhead, leadUpOf, readLeadUp } from './see-ahead';
import { RECAPS } from './sentences';
import { namesOf, solveSquares, SQUARES, squaresFromResult } from './squares';

async function askFrom(pool: Pool, purpose: string, supply: Supply) {
  const { fen, kind, source, isPrivate } = await supply.take(pool, purpose);
  return { ...expectQuestion(makeCountQuestion(fen, kind as CountKind, supply.random)), source, isPrivate };
}

const VARIANTS = Object.fromEntries(
  LEVELS.flatMap((level) =>
    SEE_AHEAD.map((moves) => [seeAheadSeries(level, moves), { sittingLength: SITTING_LENGTH }]),
  ),
) as Record<SeeAheadSeries, { sittingLength: number }>;

const fromSquares = squaresFromResult([SQUARES_PER_QUESTION]);

export const count: Drill<{
  schemas: typeof SCHEMAS;
  facts: CountQuestion & { level?: Level | null };
  question: CountQuestion;
  given: GivenCounts;
  series: SeeAheadSeries;
  miss: { squares: SquareName[] } & Partial<LeadUp>;
  code: keyof typeof RECAPS;
}> = {
  ...SQUARES,
  noun: 'a question',
  schemas: SCHEMAS,
  variants: VARIANTS,
  score: 'efficiency',
  rating: COUNT_RATING,
  finder: { version: 1, kinds: COUNT_KINDS, find: findCountPositions },
  mostMillis: TIME_LIMIT_MILLIS,

  variant(options) {
    const level = LEVELS.find((known) => known === (options.level ?? 1));
    if (!level) throw new DrillError('invalid', 'INVALID_LEVEL', 'The level must be 1 to 4.');
    if (!options.seeAhead) return { level };
    const moves = seeAheadOf(options.seeAhead);
    if (!moves) throw new DrillError('invalid', 'INVALID_SEE_AHEAD', 'You can see 1 to 3 moves ahead.');
    return { level, series: seeAheadSeries(level, moves) };
  },
  seriesOf({ level, leadUp }) {
    const moves = seeAheadOf(leadUp?.length);
    return level && moves ? seeAheadSeries(level, moves) : undefined;
  },

  ask({ seeAhead }, supply) {
    const [{ level }, moves] = [supply, seeAheadOf(seeAhead)];
    if (level && moves) return askAhead(level, moves, supply);
    return askFrom({ shares: countShares(level ?? 'ranked') }, `level ${level}`, supply);
  },
  askAnyLevel: (supply) => askFrom({ shares: ANY_LEVEL_SHARES }, 'count the square', supply),
  askOn: (fen, _options, random) =>
    hardestCountQuestion(fen, random) ?? { unsuitable: 'This position has too few squares worth counting.' },
  train: ({ idea = 'direct' }, supply) => askFrom(weakSpotPool(idea), IDEA_NOUNS[idea], supply),

  retry: {
    keep: (facts) => ({ squares: namesOf(facts.squares).sort(), ...leadUpOf(facts) }),
    // Shuffled, so that six digits cannot be learnt by heart.
    ask: ({ fen, squares, ...miss }, random) => ({
      fen,
      ...leadUpOf(miss),
      squares: solveSquares(positionFromFen(fen), shuffled(squares, random)),
    }),
  },

  prompt: (question) => ({ ...SQUARES.prompt(question), ...leadUpOf(question) }),

  read({ squares }, { counts }) {
    const fits = counts && Object.keys(counts).length === squares.length;
    return fits && squares.every(({ square }) => square in counts) ? counts : undefined;
  },
  unreadable: { reason: 'WRONG_SQUARES', message: 'Give counts for exactly the squares that the question asks.' },

  recap,
  sentences: RECAPS,
  // A miss in see ahead may be a lost piece, and says little of the idea.
  tally: (skills, facts, given) => (facts.leadUp ? skills : withCounts(skills, facts, given)),

  toResult: (facts) => ({ ...SQUARES.toResult(facts), ...leadUpOf(facts) }),
  fromResult(result, position) {
    const solved = fromSquares(result, position);
    if (!solved || !(result.leadUp ?? result.leadUpFen)) return solved;
    const leadUp = readLeadUp(result, position);
    return leadUp && { ...solved, facts: { ...solved.facts, ...leadUp } };
  },
};
