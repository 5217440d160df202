import type { Motif } from '@chessdrills/chess';
import type { Pool } from '../../positions/pool';
import { TACTIC_LEVELS, type TacticLevel } from '../../tactics/findings';
import { levelsOfMotifs, levelWeights } from '../../tactics/steering';

export const NO_THREAT = 'noThreat';
export const threatKind = (level: TacticLevel) => `threat${level}`;
export const THREAT_KINDS = [NO_THREAT, ...TACTIC_LEVELS.map(threatKind)];

/** "No threat" is right in 4 questions of 15. With no level, the levels are mixed, with more of those that have the motifs. */
export function threatPool(level?: TacticLevel, motifs?: Motif[]): Pool {
  const weights = levelWeights(level, motifs);
  const threats = Object.fromEntries(weights.map(([each, weight]) => [threatKind(each), 11 * weight]));
  const calm = 4 * weights.reduce((sum, [, weight]) => sum + weight, 0);
  const [needs, favoured] = [level && [threatKind(level)], levelsOfMotifs(motifs).map(threatKind)];
  return { shares: { [NO_THREAT]: calm, ...threats }, needs, favoured, keepsShares: true };
}

/** Against false alarms, "No threat" is right half the time. Any more would make it a good guess. */
export const CALM_POOL: Pool = {
  shares: { ...threatPool().shares, [NO_THREAT]: 11 * TACTIC_LEVELS.length },
  keepsShares: true,
};
