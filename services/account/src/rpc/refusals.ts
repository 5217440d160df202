import { Refusal } from '@chessdrills/runtime';
import type { Scope } from '../domain/keys';
import type { Permissions } from '../domain/roles';

export function lastOperator(): Refusal {
  const message = 'This is the only operator who can act. Make someone else an operator first.';
  return new Refusal('FAILED_PRECONDITION', 'LAST_OPERATOR', message);
}

export function ownAccount(message: string): Refusal {
  return new Refusal('FAILED_PRECONDITION', 'OWN_ACCOUNT', message);
}

export function simulated(): Refusal {
  return new Refusal('FAILED_PRECONDITION', 'SIMULATED', 'A simulated player has no password, which this needs.');
}

export function beyondRoles({ suspended }: Permissions, scope: Scope): Refusal {
  return suspended
    ? new Refusal('PERMISSION_DENIED', 'SUSPENDED', 'Your account is suspended.')
    : new Refusal('PERMISSION_DENIED', 'NOT_AN_ANALYST', `Only an analyst's key can use the scope "${scope}".`);
}

export function noMailServer(): Refusal {
  return new Refusal('FAILED_PRECONDITION', 'NO_MAIL_SERVER', 'This site does not send mail.');
}
