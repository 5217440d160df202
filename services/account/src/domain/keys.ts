import type { Role } from './roles';

/** Each scope, with the one role that a call within it is made in. */
export const SCOPE_ROLES = {
  analysis: 'player',
  rankings: 'player',
  drills: 'player',
  history: 'analyst',
  replay: 'analyst',
  events: 'analyst',
} as const satisfies Record<string, Role>;

export type Scope = keyof typeof SCOPE_ROLES;
export const SCOPES = Object.keys(SCOPE_ROLES) as Scope[];

export const KEY_LIMITS = { keys: 20, nameLength: 60, lifetimeDays: 3_650 };

/** An operator may do all that an analyst may. */
export function allowedScopes(roles: Role[]): Scope[] {
  return SCOPES.filter((scope) => roles.includes(SCOPE_ROLES[scope]) || roles.includes('operator'));
}

export function hasExpired({ expiresAt }: { expiresAt: Date | null }, now: number): boolean {
  return expiresAt !== null && expiresAt.getTime() <= now;
}
