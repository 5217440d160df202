import { HttpResponse, type HttpInterceptorFn, type HttpRequest } from '@angular/common/http';
import { IDEMPOTENCY_HEADER } from '@chessdrills/contracts/http/headers';
import { tap } from 'rxjs';
import { v4 as randomUuid } from 'uuid';

/**
 * Gives every try of a change the same key, so that the server makes it once. A try is the same request subscribed to
 * again, or one like the last change until that has succeeded. A refusal leaves the doubt, as it may be of the retry alone.
 */
export function idempotencyKeys(): HttpInterceptorFn {
  const keys = new WeakMap<HttpRequest<unknown>, string>();
  let inDoubt: { likeness: string; key: string } | undefined;

  function keyOf(request: HttpRequest<unknown>): string {
    const known = keys.get(request);
    if (known) return known;
    // All files look alike here. The server tells them apart by their bytes.
    const likeness = JSON.stringify([request.method, request.urlWithParams, request.body]);
    if (inDoubt?.likeness !== likeness) inDoubt = { likeness, key: randomUuid() };
    keys.set(request, inDoubt.key);
    return inDoubt.key;
  }

  return (request, next) => {
    if (request.method === 'GET') return next(request);
    const key = keyOf(request);
    return next(request.clone({ setHeaders: { [IDEMPOTENCY_HEADER]: key } })).pipe(
      tap((event) => {
        if (event instanceof HttpResponse && inDoubt?.key === key) inDoubt = undefined;
      }),
    );
  };
}
