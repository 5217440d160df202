import { shuffled, type Random } from '../random';

/** What a library's positions are indexed under. Each finder names its own, and the names are stored. */
export type PositionKind = string;

/** The positions that some questions are drawn from. */
export interface Pool {
  /** How often each kind is drawn. The share of a kind that is lacking goes to the others. */
  shares: Partial<Record<PositionKind, number>>;
  /** Libraries that lack any of these kinds do not suit. */
  needs?: PositionKind[];
  /** The kind gives the answer away, so one that the player has used up is repeated, and not replaced by another. */
  keepsShares?: boolean;
  /** Kinds that the player needs, which are sometimes asked even if they are not at the player's level. */
  favoured?: PositionKind[];
  /** The question is made from the whole game. */
  withGames?: boolean;
}

/** The kinds to try for one question: the first is drawn by its share, and the rest serve a small library. */
export function kindsToTry(shares: Pool['shares'], random: Random): PositionKind[] {
  const kinds = Object.keys(shares).filter((kind) => shares[kind]);
  return shuffled(kinds, random, (kind) => shares[kind] ?? 0);
}
