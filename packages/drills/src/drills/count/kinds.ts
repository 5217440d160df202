import { IDEAS, type Idea, type Mode } from './question';

export const COUNT_KINDS = [...IDEAS, 'rankedDirect', 'rankedXray', 'rankedPin'] as const;
export type CountKind = (typeof COUNT_KINDS)[number];

export interface KindRules {
  mode: Mode;
  /** One square of the question turns on this idea, and none has an idea of a higher level. */
  idea: Idea;
  /** Its share of the mode's questions, in percent. */
  share: number;
}

export const KIND_RULES: Record<CountKind, KindRules> = {
  direct: { mode: 1, idea: 'direct', share: 100 },
  xray: { mode: 2, idea: 'xray', share: 100 },
  pin: { mode: 3, idea: 'pin', share: 100 },
  check: { mode: 4, idea: 'check', share: 24 },
  skewer: { mode: 4, idea: 'skewer', share: 24 },
  discovery: { mode: 4, idea: 'discovery', share: 24 },
  releasedPin: { mode: 4, idea: 'releasedPin', share: 24 },
  // It is a convention, so it is asked least. With the other kinds' questions that cannot avoid it, it is a twentieth.
  behindKing: { mode: 4, idea: 'behindKing', share: 4 },
  // Half the questions with a pin have an x-ray too, which brings x-rays to half of all.
  rankedDirect: { mode: 'ranked', idea: 'direct', share: 40 },
  rankedXray: { mode: 'ranked', idea: 'xray', share: 40 },
  rankedPin: { mode: 'ranked', idea: 'pin', share: 20 },
};

/** The mode's mix of kinds. */
export function countShares(mode: Mode): Partial<Record<CountKind, number>> {
  const kinds = COUNT_KINDS.filter((kind) => KIND_RULES[kind].mode === mode);
  return Object.fromEntries(kinds.map((kind) => [kind, KIND_RULES[kind].share]));
}

/** Pieces behind their own king are a convention, which says nothing of a player's level. */
export const ANY_LEVEL_SHARES = Object.fromEntries(
  IDEAS.filter((idea) => idea !== 'behindKing').map((idea) => [idea, KIND_RULES[idea].share]),
);
