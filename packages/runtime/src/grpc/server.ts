import { createServer, type Server } from 'nice-grpc';
import { ServerError, Status, type CallContext, type ServerMiddleware } from 'nice-grpc-common';
import { hash, timingSafeEqual } from 'node:crypto';
import { isDatabaseDown, isDiskFull } from '../database/errors';
import type { Logger } from '../logger';
import type { Metrics } from '../metrics';
import { diskFull, Refusal, unavailable } from '../refusal';
import { REQUEST_ID_HEADER, requestId } from '../request-id';
import type { Called } from './access';
import { AUTHORIZATION_KEY, CREDENTIAL_KEY, REASON_KEY, RETRY_KEY } from './metadata';
import type { Caller, TokenVerifier } from './tokens';

export type InternalServer = Server<Called>;

interface Options {
  credential: string;
  tokens: TokenVerifier;
  logger: Logger;
  metrics: Metrics;
  /** Whether other processes call it. */
  shared: boolean;
}

/** The largest request is a player's file of 20 MB. */
const LIMITS = { 'grpc.max_receive_message_length': 24 * 1024 * 1024 };

const digest = (text: string) => hash('sha256', text, 'buffer');

function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (isDiskFull(error)) return diskFull();
  return isDatabaseDown(error) ? unavailable(error) : undefined;
}

/** The server on the internal port. It admits only our own processes, and turns refusals into statuses. */
export function createInternalServer({ credential, tokens, logger, metrics, shared }: Options): InternalServer {
  const expected = digest(credential);

  async function identify({ metadata }: CallContext): Promise<Caller | undefined> {
    if (!timingSafeEqual(digest(metadata.get(CREDENTIAL_KEY) ?? ''), expected)) {
      throw new ServerError(Status.UNAUTHENTICATED, 'This port needs the service credential.');
    }
    const token = metadata.get(AUTHORIZATION_KEY)?.replace('Bearer ', '');
    return token ? tokens.verify(token) : undefined;
  }

  function toServerError(err: unknown, method: string, context: CallContext): ServerError {
    if (err instanceof ServerError) return err;
    if (context.signal.aborted) return new ServerError(Status.CANCELLED, 'The caller gave up.');
    const refusal = refusalFor(err);
    if (!refusal) {
      logger.error({ err, method }, 'Call failed');
      return new ServerError(Status.INTERNAL, 'Internal error.');
    }
    // A database logs its full disk itself, and a line for each call would only add to it.
    if (refusal.status === 'UNAVAILABLE' && refusal.reason !== 'DISK_FULL')
      logger.warn({ err: refusal.cause, method }, 'A dependency is down');
    context.trailer.set(REASON_KEY, refusal.reason);
    if (refusal.retrySeconds) context.trailer.set(RETRY_KEY, String(refusal.retrySeconds));
    return new ServerError(Status[refusal.status], refusal.message);
  }

  // Every internal method is unary, so one step of the handler's generator is the whole call.
  // eslint-disable-next-line require-yield
  const guard: ServerMiddleware<Called> = async function* (call, context) {
    const method = call.method.path;
    // As in /chessdrills.drill.v1.DrillService/Ping.
    const service = method.split('.')[1];
    const observe = metrics.calls.startTimer({ method });
    return requestId.run(context.metadata.get(REQUEST_ID_HEADER), async () => {
      try {
        const result = await call.next(call.request, { ...context, caller: await identify(context) }).next();
        if (requestId.getStore()) logger.info({ service, method }, 'Call served');
        observe({ status: 'OK' });
        return result.value;
      } catch (error) {
        const failure = toServerError(error, method, context);
        observe({ status: Status[failure.code] });
        throw failure;
      }
    });
  };

  // A caller looks for new replicas only when a connection ends. That can cost a long call, so one process does without.
  return createServer(shared ? { ...LIMITS, 'grpc.max_connection_age_ms': 60_000 } : LIMITS).use(guard);
}
