import { DrillError, type Fault } from '@chessdrills/drills';
import { Refusal } from '@chessdrills/runtime';

const STATUSES = {
  invalid: 'INVALID_ARGUMENT',
  unable: 'FAILED_PRECONDITION',
  missing: 'NOT_FOUND',
} as const satisfies Record<Fault, string>;

/** The same calls, with what `packages/drills` refuses given its gRPC status. */
export function refusing<Calls extends object>(calls: Calls): Calls {
  const wrap =
    (handle: (...given: unknown[]) => unknown) =>
    async (...given: unknown[]) => {
      try {
        return await handle(...given);
      } catch (error) {
        throw error instanceof DrillError ? new Refusal(STATUSES[error.fault], error.reason, error.message) : error;
      }
    };
  return Object.fromEntries(Object.entries(calls).map(([name, handle]) => [name, wrap(handle as never)])) as Calls;
}
