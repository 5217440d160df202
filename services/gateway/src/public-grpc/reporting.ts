import { ErrorInfo, REASON_TRAILER, RETRY_TRAILER, RetryInfo, RichStatus } from '@chessdrills/contracts/api';
import { Refusal, REQUEST_ID_HEADER, requestId, type ProcessContext } from '@chessdrills/runtime';
import { ServerError, Status, type Metadata, type ServerMiddleware } from 'nice-grpc-common';
import { randomUUID } from 'node:crypto';

const ERROR_DOMAIN = 'chessdrills';

/** Gives the reason twice: as Google's error model has it, and in a trailer that needs no further protos. */
function refuse(refusal: Refusal, trailer: Metadata): ServerError {
  const { reason, message, retrySeconds: seconds } = refusal;
  const code = Status[refusal.status];
  const detail = (type: string, value: Uint8Array) => ({ typeUrl: `type.googleapis.com/google.rpc.${type}`, value });
  const details = [detail('ErrorInfo', ErrorInfo.encode({ reason, domain: ERROR_DOMAIN, metadata: {} }).finish())];
  if (seconds) {
    details.push(detail('RetryInfo', RetryInfo.encode({ retryDelay: { seconds, nanos: 0 } }).finish()));
    trailer.set(RETRY_TRAILER, String(seconds));
  }
  trailer.set(REASON_TRAILER, reason);
  trailer.set('grpc-status-details-bin', RichStatus.encode({ code, message, details }).finish());
  return new ServerError(code, message);
}

/** Gives each call a request id, a log line and a measure, and turns its failure into a status. */
export function reporting({ logger, metrics }: ProcessContext): ServerMiddleware {
  return async function* (call, context) {
    const [id, method] = [randomUUID(), call.method.path];
    context.header.set(REQUEST_ID_HEADER, id);
    const observe = metrics.calls.startTimer({ method });
    const responses = call.next(call.request, context);
    let status = Status.CANCELLED;
    try {
      for (;;) {
        const step = await requestId.run(id, () => responses.next());
        if (step.done) {
          status = Status.OK;
          return step.value;
        }
        yield step.value;
      }
    } catch (err) {
      if (context.signal.aborted) throw new ServerError(Status.CANCELLED, 'The caller gave up.');
      if (!(err instanceof Refusal)) logger.error({ err, method, requestId: id }, 'Call failed');
      const refusal =
        err instanceof Refusal ? err : new Refusal('INTERNAL', 'INTERNAL', 'Something went wrong on our side.');
      status = Status[refusal.status];
      throw refuse(refusal, context.trailer);
    } finally {
      await responses.return(undefined as never);
      const millis = Math.round(1000 * observe({ status: Status[status] }));
      logger.info({ requestId: id, method, status: Status[status], millis }, 'Request served');
    }
  };
}
