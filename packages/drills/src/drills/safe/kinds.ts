import type { Motif } from '@chessdrills/chess';
import type { Pool } from '../../positions/pool';
import { TACTIC_LEVELS, type TacticLevel } from '../../tactics/findings';
import { levelsOfMotifs, levelWeights } from '../../tactics/steering';

export const safeKind = (isSafe: boolean, level: TacticLevel) => `${isSafe ? 'safe' : 'unsafe'}${level}`;

const kindsAt = (levels: readonly TacticLevel[]) =>
  levels.flatMap((level) => [safeKind(true, level), safeKind(false, level)]);

export const SAFE_KINDS = kindsAt(TACTIC_LEVELS);

/** Half the moves are safe. With no level, the levels are mixed, with more of those that have the motifs. */
export function safePool(level?: TacticLevel, motifs?: Motif[]): Pool {
  return {
    shares: Object.fromEntries(
      levelWeights(level, motifs).flatMap(([each, weight]) => kindsAt([each]).map((kind) => [kind, weight])),
    ),
    favoured: kindsAt(levelsOfMotifs(motifs)),
    keepsShares: true,
  };
}
