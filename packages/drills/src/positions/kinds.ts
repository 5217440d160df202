import { COUNT_KINDS } from '../drills/count/kinds';
import { HANGING_KINDS } from '../drills/hanging/kinds';
import { shuffled, type Random } from '../random';
import { RESULT_KINDS } from '../drills/result/kinds';

/** What a library's positions are indexed under. These names are stored. */
export const POSITION_KINDS = [...COUNT_KINDS, ...HANGING_KINDS, ...Object.values(RESULT_KINDS)];
export type PositionKind = (typeof POSITION_KINDS)[number];

/** The positions that some questions are drawn from. */
export interface Pool {
  /** How often each kind is drawn. The share of a kind that is lacking goes to the others. */
  shares: Partial<Record<PositionKind, number>>;
  /** Libraries that lack any of these kinds do not suit. */
  needs?: PositionKind[];
  /** The question is made from the whole game. */
  withGames?: boolean;
}

/** The kinds to try for one question: the first is drawn by its share, and the rest serve a small library. */
export function kindsToTry(shares: Pool['shares'], random: Random): PositionKind[] {
  const kinds = POSITION_KINDS.filter((kind) => shares[kind]);
  return shuffled(kinds, random, (kind) => shares[kind] ?? 0);
}
