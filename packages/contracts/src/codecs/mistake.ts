import { present } from '../present';
import { SAME, type DrillCodec } from './codec';
import { knownMotifs } from './tactic';

export const mistake: DrillCodec<'mistake'> = {
  options: SAME,
  prompt: SAME,
  solution: { encode: (plain) => plain, decode: (message) => ({ ...message, feedback: present(message.feedback) }) },
  facts: {
    encode: ({ fen, move, engine, holds, playable, motifs, given }) => ({
      fen,
      move,
      engine,
      holds,
      playable,
      motifs,
      given,
    }),
    decode: (facts) => ({ ...facts, motifs: knownMotifs(facts.motifs) }),
  },
};
