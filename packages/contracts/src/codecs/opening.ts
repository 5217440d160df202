import { SAME, type DrillCodec } from './codec';

export const opening: DrillCodec<'opening'> = {
  options: SAME,
  prompt: { encode: ({ lesson, ...prompt }) => ({ ...prompt, lesson }), decode: SAME.decode },
  solution: SAME,
  facts: {
    encode: ({ fen, prepared, given, isShown }) => ({ fen, prepared, given, isShown }),
    decode: (facts) => facts,
  },
};
