import type { Pool } from '../../positions/pool';
import { TACTIC_LEVELS, type TacticLevel } from '../../tactics/findings';

export const safeKind = (isSafe: boolean, level: TacticLevel) => `${isSafe ? 'safe' : 'unsafe'}${level}`;

const kindsAt = (levels: readonly TacticLevel[]) =>
  levels.flatMap((level) => [safeKind(true, level), safeKind(false, level)]);

export const SAFE_KINDS = kindsAt(TACTIC_LEVELS);

/** Half the moves are safe. With no level, the levels are mixed. */
export function safePool(level?: TacticLevel): Pool {
  return {
    shares: Object.fromEntries(kindsAt(level ? [level] : TACTIC_LEVELS).map((kind) => [kind, 1])),
    keepsShares: true,
  };
}
