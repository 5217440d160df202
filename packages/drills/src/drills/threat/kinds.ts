import type { Pool } from '../../positions/pool';
import { TACTIC_LEVELS, type TacticLevel } from '../../tactics/findings';

export const NO_THREAT = 'noThreat';
export const threatKind = (level: TacticLevel) => `threat${level}`;
export const THREAT_KINDS = [NO_THREAT, ...TACTIC_LEVELS.map(threatKind)];

/** "No threat" is right in 4 questions of 15. With no level, the levels are mixed. */
export function threatPool(level?: TacticLevel): Pool {
  const levels = level ? [level] : TACTIC_LEVELS;
  const threats = Object.fromEntries(levels.map((each) => [threatKind(each), 33 / levels.length]));
  return { shares: { [NO_THREAT]: 12, ...threats }, needs: level && [threatKind(level)], keepsShares: true };
}
