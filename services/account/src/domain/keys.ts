import type { Role } from './roles';

/** Each scope, with the roles that it has a use for. An account needs one of them to use the scope. */
const SCOPE_ROLES = {
  analysis: ['player'],
  rankings: ['player'],
  drills: ['player'],
  games: ['player'],
  imports: ['player'],
  history: ['player', 'analyst'],
  replay: ['analyst'],
  events: ['analyst'],
  app: ['player'],
} as const satisfies Record<string, Role[]>;

export type Scope = keyof typeof SCOPE_ROLES;
export const SCOPES = Object.keys(SCOPE_ROLES) as Scope[];

export const KEY_LIMITS = { keys: 20, nameLength: 60, lifetimeDays: 3_650, failedSignIns: 3 };

/** The roles that a key acts in. An operator may do all that an analyst may, and their key no more than that. */
export function rolesWithin(scope: Scope, held: Role[]): Role[] {
  return SCOPE_ROLES[scope].filter((role) => held.includes(role) || held.includes('operator'));
}

export function allowedScopes(held: Role[]): Scope[] {
  return SCOPES.filter((scope) => rolesWithin(scope, held).length > 0);
}

export function hasExpired({ expiresAt }: { expiresAt: Date | null }, now: number): boolean {
  return expiresAt !== null && expiresAt.getTime() <= now;
}
