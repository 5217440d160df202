import { IDEMPOTENCY_HEADER } from '@chessdrills/contracts/http/headers';
import { invalid, isUuid } from '@chessdrills/runtime';
import type { FastifyRequest } from 'fastify';
import { createHash } from 'node:crypto';

declare module 'fastify' {
  interface FastifyContextConfig {
    repeatable?: boolean;
  }
}

export function isChange({ method, routeOptions }: FastifyRequest): boolean {
  return method !== 'GET' && method !== 'HEAD' && !routeOptions.config.repeatable;
}

/** Call options that make a change once, however often it is sent with the same idempotency key. */
export function once(request: FastifyRequest): { change?: string } {
  const key = request.headers[IDEMPOTENCY_HEADER];
  if (key === undefined || !isChange(request)) return {};
  if (typeof key !== 'string' || !isUuid(key))
    throw invalid('INVALID_REQUEST', 'Idempotency-Key must be a random UUID.');
  const { method, url, body } = request;
  const content = body instanceof Uint8Array ? body : JSON.stringify(body ?? null);
  return { change: createHash('sha256').update(`${key} ${method} ${url} `).update(content).digest('hex') };
}
