import { MOTIFS } from '@chessdrills/chess';
import { tacticLevelOf } from '@chessdrills/drills';
import type { TacticAnswer } from '../drill';
import { present } from '../present';
import { SAME, type Codec, type DrillCodec, type Facts } from './codec';

export const knownMotifs = (motifs: string[]) =>
  motifs.flatMap((motif) => MOTIFS.find((known) => known === motif) ?? []);

type SharedFacts = Omit<Facts<'safe'>, 'move'>;

const tactic: Codec<SharedFacts, TacticAnswer, SharedFacts> = {
  encode: ({ fen, source, engine, punishments, traps, motifs, tacticLevel, chosenLevel, given }) => ({
    fen,
    source,
    engine,
    punishments: punishments.map((moves) => ({ moves })),
    traps: traps.map((moves) => ({ moves })),
    motifs,
    tacticLevel,
    chosenLevel,
    given,
  }),
  decode: ({ punishments, traps, motifs, tacticLevel, chosenLevel, given, ...facts }) => ({
    ...facts,
    punishments: punishments.map(({ moves }) => moves),
    traps: traps.map(({ moves }) => moves),
    motifs: knownMotifs(motifs),
    tacticLevel: tacticLevelOf(tacticLevel),
    chosenLevel: tacticLevelOf(chosenLevel),
    given: present(given),
  }),
};

const solution: DrillCodec<'safe'>['solution'] = {
  encode: (plain) => ({ ...plain, wrongReply: plain.wrongReply }),
  decode: (message) => ({ ...message, given: present(message.given) }),
};

export const safe: DrillCodec<'safe'> = {
  options: SAME,
  prompt: SAME,
  solution,
  facts: {
    encode: (facts) => ({ tactic: tactic.encode(facts), move: facts.move }),
    decode: ({ tactic: shared, move }) => ({ ...tactic.decode(present(shared)), move }),
  },
};

export const threat: DrillCodec<'threat'> = {
  options: SAME,
  prompt: SAME,
  solution,
  facts: {
    encode: (facts) => ({ tactic: tactic.encode(facts), lastMove: facts.lastMove, previousFen: facts.previousFen }),
    decode: ({ tactic: shared, ...lastMove }) => ({ ...tactic.decode(present(shared)), ...lastMove }),
  },
};
