import type { SquareName } from 'chessops';
import { SAME, type DrillCodec } from './codec';

export const hanging: DrillCodec<'hanging'> = {
  options: SAME,
  prompt: SAME,
  solution: SAME,
  facts: {
    encode: ({ fen, source, hanging, given, doubtful = [], engine = '' }) => ({
      fen,
      source,
      hanging,
      ticked: given,
      doubtful,
      engine,
    }),
    decode: ({ hanging, ticked, doubtful, engine, ...facts }) => ({
      ...facts,
      hanging: hanging as SquareName[],
      doubtful: doubtful as SquareName[],
      engine: engine || undefined,
      given: ticked as SquareName[],
    }),
  },
};
