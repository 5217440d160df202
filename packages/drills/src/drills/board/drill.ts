import * as z from 'zod';
import { BOARD_SITTING_LENGTH, WHOLE_BOARD_MILLIS } from '../../defaults';
import type { Drill } from '../../drill';
import { IDEA_NOUNS } from '../../explanations/english';
import { explainer } from '../../explanations/explanation';
import { hardestIdea, withSquares } from '../../progress/skills';
import { weakSpotPool } from '../../progress/weakness';
import { countError, type GivenCounts } from '../count/marking';
import type { CountQuestion } from '../count/question';
import { SQUARE_SCHEMAS } from '../count/schemas';
import { missedIn, namesOf, SQUARES, squaresFromResult } from '../count/squares';
import { BOARD_POOL, isQuadrant, makeBoardQuestion } from './make-question';
import { withPlainCounts } from './plain';
import { BOARD_RATING } from './rating';

const SCHEMAS = {
  ...SQUARE_SCHEMAS,
  options: { quadrant: z.boolean().optional().describe('Ask one quarter of the board') },
  result: {
    ...SQUARE_SCHEMAS.result,
    acceptsPlain: z.boolean().optional().describe('The plain count was accepted too. Left out: only the right one was'),
  },
};

const RECAPS = { 'board.counted': 'You counted {right:number} of {asked:number} squares rightly.' } as const;
const explain = explainer(RECAPS);

/** A quarter or the whole board is asked without the kings' squares. */
const fromSquares = squaresFromResult([14, 15, 16, 62]);

/** A whole board is long enough to be a point on a chart by itself. */
const VARIANT = { sittingLength: BOARD_SITTING_LENGTH, answersPerChartPoint: 1 };

/** Marked and explained as count the square is, but a square that is left out is zeros, and a plain count is right too. */
export const board: Drill<{
  schemas: typeof SCHEMAS;
  facts: CountQuestion;
  question: CountQuestion;
  given: GivenCounts;
  series: 'board' | 'quadrant';
  miss: object;
  code: keyof typeof RECAPS;
}> = {
  ...SQUARES,
  noun: 'a whole board',
  schemas: SCHEMAS,
  variants: { board: VARIANT, quadrant: VARIANT },
  score: null,
  rating: BOARD_RATING,
  finder: null,
  retry: null,
  mostMillis: WHOLE_BOARD_MILLIS,

  variant: ({ quadrant }) => ({ series: quadrant ? 'quadrant' : 'board' }),
  seriesOf: ({ squares }) => (isQuadrant(squares) ? 'quadrant' : 'board'),

  async ask({ quadrant = false }, supply) {
    const { fen, source, isPrivate } = await supply.take(BOARD_POOL, 'the whole board');
    return { ...makeBoardQuestion(fen, quadrant, supply.random), source, isPrivate };
  },
  askOn: (fen, { quadrant = false }, random) => makeBoardQuestion(fen, quadrant, random),
  async train({ idea = 'direct' }, supply, { quadrant = false }) {
    const { fen, source, isPrivate } = await supply.take(weakSpotPool(idea), IDEA_NOUNS[idea]);
    return { ...makeBoardQuestion(fen, quadrant, supply.random, idea), source, isPrivate };
  },

  read({ squares }, { counts }) {
    const isAsked = (name: string) => squares.some(({ square }) => square === name);
    return counts && Object.keys(counts).every(isAsked) ? counts : undefined;
  },
  unreadable: { reason: 'WRONG_SQUARES', message: 'Give counts only for squares that the question asks.' },

  recap(facts, given) {
    const [wrong, asked] = [namesOf(missedIn(facts, given)), facts.squares.length];
    return { right: [], wrong, explanations: [explain('board.counted', { right: asked - wrong.length, asked })] };
  },
  sentences: RECAPS,

  tally: withSquares,
  trials: ({ squares }, given) =>
    squares
      .filter(({ ideas }) => ideas.length > 0)
      .map((asked) => ({ idea: hardestIdea(asked), missed: countError([asked], given) > 0 })),
  toResult: ({ squares }) => ({ asked: namesOf(squares), acceptsPlain: squares.some(({ plain }) => plain) }),
  fromResult(result, position) {
    const solved = fromSquares(result, position);
    if (!solved || !result.acceptsPlain) return solved;
    return { ...solved, facts: { ...solved.facts, squares: withPlainCounts(position, solved.facts.squares) } };
  },
};
