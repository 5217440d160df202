import type { VerdictOf } from '@chessdrills/contracts/http';

/** What a verdict of My mistakes explains. A lesson works it out for itself. */
export type MistakeSolution = Pick<
  VerdictOf<'mistake'>,
  'error' | 'move' | 'line' | 'motifs' | 'arrows' | 'reason' | 'holds' | 'betterLine' | 'given' | 'rating' | 'feedback'
> & {
  /** The game may be another player's. */
  inSet?: boolean;
};
