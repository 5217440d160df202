import type { Status } from 'nice-grpc-common';

export type StatusName = Exclude<keyof typeof Status, 'OK'>;

/** An expected failure. It keeps its status, reason and message across gRPC, and the message is fit to show. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  /** How long a caller who is over a rate must wait. */
  readonly retrySeconds?: number;

  constructor(
    readonly status: StatusName,
    readonly reason: string,
    message: string,
    options?: ErrorOptions & { retrySeconds?: number },
  ) {
    super(message, options);
    this.retrySeconds = options?.retrySeconds;
  }
}

export function unavailable(cause?: unknown): Refusal {
  return new Refusal('UNAVAILABLE', 'UNAVAILABLE', 'Part of the site is down. Try again in a moment.', { cause });
}

/** Anyone may be shown it, so the folder is named only in the log. */
export function diskFull(): Refusal {
  const message = "The server's disk is full, so nothing can be saved until the site's operator makes room.";
  return new Refusal('UNAVAILABLE', 'DISK_FULL', message);
}

export function notSignedIn(): Refusal {
  return new Refusal('UNAUTHENTICATED', 'NOT_SIGNED_IN', 'Sign in first.');
}

export function invalid(reason: string, message: string): Refusal {
  return new Refusal('INVALID_ARGUMENT', reason, message);
}

/** Names the rule that was passed, and says how long to wait. */
export function tooFast(reason: string, rule: string, waitMillis: number): Refusal {
  const retrySeconds = Math.ceil(waitMillis / 1000);
  const [size, unit] = retrySeconds > 7_200 ? [3_600, 'h'] : retrySeconds > 60 ? [60, 'min'] : [1, 's'];
  const message = `${rule} Try again in ${Math.ceil(retrySeconds / size)} ${unit}.`;
  return new Refusal('RESOURCE_EXHAUSTED', reason, message, { retrySeconds });
}
