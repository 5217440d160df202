import { DrizzleQueryError } from 'drizzle-orm';

/** How long a statement may run, or a transaction lie idle. */
export const STATEMENT_MILLIS = 60_000;
/** PostgreSQL's own code, which the embedded database also gives when it refuses early. */
export const DISK_FULL_CODE = '53100';

/** Drizzle's wrapper quotes the query's parameters, which may be secrets. */
export function withoutQuery(error: Error): Error {
  return error instanceof DrizzleQueryError && error.cause ? error.cause : error;
}

// A socket's error; then PostgreSQL's classes for connections, deadlocks, resources, shutdowns and I/O.
const TRANSIENT_CODE = /^(E(?!RR_)[A-Z_]+|(08|40|53|57|58)\w{3})$/;
/** The driver gives its own errors no code. */
const TRANSIENT_MESSAGE =
  /^(Connection terminated|timeout (expired|exceeded)|Query read timeout|Client .* not queryable)/;

/** Whether the database was unreachable or busy, so that the same work may succeed later. */
export function isDatabaseDown(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code, message } = withoutQuery(error) as NodeJS.ErrnoException;
  return code ? TRANSIENT_CODE.test(code) : TRANSIENT_MESSAGE.test(message);
}

export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && (withoutQuery(error) as NodeJS.ErrnoException).code === DISK_FULL_CODE;
}

/** For a write that a read can do without. Rethrows anything else. */
export function unlessDiskFull(error: unknown): void {
  if (!isDiskFull(error)) throw error;
}

export function isDuplicate(error: unknown): boolean {
  return error instanceof Error && (withoutQuery(error) as NodeJS.ErrnoException).code === '23505';
}
