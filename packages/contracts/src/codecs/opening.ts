import { SAME, type DrillCodec } from './codec';

export const opening: DrillCodec<'opening'> = {
  options: SAME,
  prompt: SAME,
  solution: SAME,
  facts: { encode: ({ fen, prepared, given }) => ({ fen, prepared, given }), decode: (facts) => facts },
};
