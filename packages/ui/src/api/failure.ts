import { HttpErrorResponse } from '@angular/common/http';
import type { Problem } from '@chessdrills/contracts/http';
import { TimeoutError } from 'rxjs';

export interface Failure {
  /** The server, or something that it needs, could not be reached, so the same request may yet succeed. */
  outage: boolean;
  reason: string | null;
  /** A sentence for the player. */
  detail: string;
}

const NO_RESPONSE = 0;
const OUTAGE_STATUSES = [NO_RESPONSE, 502, 503, 504];

export function toFailure(error: unknown): Failure {
  const response = error instanceof HttpErrorResponse ? error : null;
  const body: unknown = response?.error;
  if (error instanceof TimeoutError || (response && OUTAGE_STATUSES.includes(response.status))) {
    // The server may be up, and name what is down, such as Stripe.
    if (isProblem(body) && body.reason !== 'UNAVAILABLE')
      return { outage: true, reason: body.reason, detail: body.detail };
    return { outage: true, reason: null, detail: 'The server cannot be reached.' };
  }
  return isProblem(body)
    ? { outage: false, reason: body.reason, detail: body.detail }
    : { outage: false, reason: null, detail: 'Something went wrong on our side.' };
}

/** Nothing has gone wrong: the engine has yet to check a position, or to review a game, to ask about. */
export const isWait = ({ reason }: Failure): boolean =>
  reason === 'POSITIONS_BEING_CHECKED' || reason === 'REVIEWS_UNDER_WAY';

function isProblem(body: unknown): body is Problem {
  return typeof body === 'object' && body !== null && 'detail' in body && 'reason' in body;
}
