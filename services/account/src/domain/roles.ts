export const ROLES = ['player', 'analyst', 'operator'] as const;
export type Role = (typeof ROLES)[number];

export interface Permissions {
  roles: Role[];
  suspended: boolean;
}

/** Each once, in one order, and always with the player's. */
export function normaliseRoles(chosen: Role[]): Role[] {
  return ROLES.filter((role) => role === 'player' || chosen.includes(role));
}

export function rolesInForce({ roles, suspended }: Permissions): Role[] {
  return suspended ? [] : roles;
}

/** Whether a change would leave nobody to run the site. A deleted account has no permissions `after`. */
export function removesLastOperator(before: Permissions, after: Permissions | null, others: Permissions[]): boolean {
  const operates = (permissions: Permissions | null) =>
    permissions !== null && rolesInForce(permissions).includes('operator');
  return operates(before) && !operates(after) && !others.some(operates);
}
