import type { Pool } from '../../positions/pool';
import { TACTIC_LEVELS, type TacticLevel } from '../../tactics/findings';

export const NO_THREAT = 'noThreat';
export const threatKind = (level: TacticLevel) => `threat${level}`;
export const THREAT_KINDS = [NO_THREAT, ...TACTIC_LEVELS.map(threatKind)];

/** "No threat" is right a quarter of the time. With no level, the levels are mixed. */
export function threatPool(level?: TacticLevel): Pool {
  if (!level) return { shares: Object.fromEntries(THREAT_KINDS.map((kind) => [kind, 1])) };
  return { shares: { [NO_THREAT]: 1, [threatKind(level)]: 3 }, needs: [threatKind(level)] };
}
