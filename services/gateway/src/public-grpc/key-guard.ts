import type { Scope } from '@chessdrills/contracts/http';
import { SCOPE } from '@chessdrills/contracts/spellings';
import { pause, Refusal, requestId, type Clients } from '@chessdrills/runtime';
import type { CallContext, Metadata, ServerMiddleware, ServerMiddlewareCall } from 'nice-grpc-common';
import type { Allowances } from '../keys/allowances';
import { secretOf } from '../keys/bearer';
import { untilAborted } from './until-aborted';

/** A stream outlives its key, or its owner's role, by at most this. */
const RECHECK_MILLIS = 2_000;

/** What a public handler's context has besides gRPC's own. */
export interface Keyed {
  keyId: string;
  playerId: string;
  /** Call options that act for the key's owner. A stream's token is renewed, so ask for each call. */
  asOwner: () => { token: string; signal: AbortSignal };
}

function secretIn(metadata: Metadata): string {
  const secret = secretOf(metadata.get('authorization'));
  if (secret) return secret;
  const message = 'Send an API key as the metadata "authorization: Bearer KEY". Keys are made at /keys.';
  throw new Refusal('UNAUTHENTICATED', 'KEY_MISSING', message);
}

/** Admits a call whose key has the scope. Nothing is cached, so a revocation holds at once on every gateway. */
export function keyGuard(clients: Clients, allowances: Allowances, scope: Scope): ServerMiddleware<Keyed> {
  return async function* <Request, Response>(
    call: ServerMiddlewareCall<Request, Response, Keyed>,
    context: CallContext,
  ) {
    const request = { secret: secretIn(context.metadata), scope: SCOPE.value(scope) };
    const exchange = (signal: AbortSignal) => clients.keys.exchangeKey(request, { signal });
    let grant = await exchange(context.signal);
    const { keyId, playerId } = grant;
    await allowances.countCall(keyId);
    const serve = (signal: AbortSignal) =>
      call.next(call.request, { ...context, signal, keyId, playerId, asOwner: () => ({ token: grant.token, signal }) });
    if (!call.requestStream && !call.responseStream) return yield* serve(context.signal);

    context.signal.throwIfAborted();
    const close = allowances.openStream(keyId);
    const ending = new AbortController();
    const { signal } = ending;
    context.signal.addEventListener('abort', () => ending.abort());
    async function watchKey(): Promise<void> {
      while (!signal.aborted) {
        await pause(RECHECK_MILLIS, signal);
        grant = await exchange(signal);
      }
    }
    // Outside the request, or each check would be a line in its log.
    requestId.exit(watchKey).catch((refusal: unknown) => ending.abort(refusal));
    try {
      context.sendHeader();
      return yield* untilAborted<Response, Response | void>(serve(signal), signal);
    } finally {
      ending.abort();
      close();
    }
  };
}
