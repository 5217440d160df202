import { movesOf, pointsFor, type Distance, type Result } from '@chessdrills/drills';
import { SAME, type DrillCodec } from './codec';

export const result: DrillCodec<'result'> = {
  options: SAME,
  prompt: SAME,
  solution: {
    encode: (solution) => ({ ...solution, given: solution.given ?? undefined }),
    decode: (solution) => ({ ...solution, given: solution.given ?? null }),
  },
  facts: {
    encode: ({ fen, source, distance, result, given, leadUpFen = '', leadUp = [], ending = [] }) => ({
      fen,
      source,
      distance,
      result,
      given: given ?? undefined,
      points: pointsFor(result, given),
      leadUpFen,
      leadUp,
      ending,
    }),
    decode: ({ fen, source, distance, result, given = null, ...moves }) => ({
      fen,
      source,
      distance: distance as Distance,
      result: result as Result,
      given: given as Result | null,
      ...movesOf(moves),
    }),
  },
};
