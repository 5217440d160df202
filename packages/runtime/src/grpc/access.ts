import { notSignedIn, Refusal } from '../refusal';
import type { Caller } from './tokens';

/** What a handler's context has besides gRPC's own. */
export interface Called {
  caller?: Caller;
  /** A UUID that is the same for every try of this change, if its sender gave an idempotency key. */
  changeId?: string;
}

/** The person on whose behalf the call is made, even if suspended: they can still see to their account and money. */
export function signedIn({ caller }: Called): Caller {
  if (!caller) throw notSignedIn();
  return caller;
}

/** A suspended account's token carries no role. */
export function asPlayer(call: Called): Caller {
  const caller = signedIn(call);
  if (caller.roles.includes('player')) return caller;
  throw new Refusal('PERMISSION_DENIED', 'SUSPENDED', 'Your account is suspended.');
}

export function isOperator({ roles }: Caller): boolean {
  return roles.includes('operator');
}

export const notAnOperator = () => new Refusal('PERMISSION_DENIED', 'NOT_AN_OPERATOR', 'Only an operator can do this.');

export function asOperator(call: Called): Caller {
  const caller = signedIn(call);
  if (isOperator(caller)) return caller;
  throw notAnOperator();
}

/** An operator may do all that an analyst may. */
export function asAnalyst(call: Called): Caller {
  const caller = signedIn(call);
  if (caller.roles.includes('analyst') || isOperator(caller)) return caller;
  throw new Refusal('PERMISSION_DENIED', 'NOT_AN_ANALYST', 'Only an analyst can do this.');
}
