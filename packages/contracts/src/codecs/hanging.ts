import type { SquareName } from 'chessops';
import { SAME, type DrillCodec } from './codec';

export const hanging: DrillCodec<'hanging'> = {
  options: SAME,
  prompt: SAME,
  solution: SAME,
  facts: {
    encode: ({ fen, source, hanging, given }) => ({ fen, source, hanging, ticked: given }),
    decode: ({ hanging, ticked, ...facts }) => ({
      ...facts,
      hanging: hanging as SquareName[],
      given: ticked as SquareName[],
    }),
  },
};
