import { IDEMPOTENCY_HEADER } from '@chessdrills/contracts/http/headers';
import { ROUTES } from '@chessdrills/contracts/http/routes';
import { TOPICS_HEADER } from '@chessdrills/contracts/http/topics';
import { REQUEST_ID_HEADER } from '@chessdrills/runtime';
import type { FastifyCorsOptions } from '@fastify/cors';
import type { FastifyRequest } from 'fastify';
import { hasKey } from './keys/http-keys';
import { isFromElsewhere } from './origins';

const OPEN: FastifyCorsOptions = {
  // A browser never lets a page read a response to its cookies under "*".
  origin: '*',
  methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
  allowedHeaders: ['authorization', 'content-type', IDEMPOTENCY_HEADER],
  exposedHeaders: ['retry-after', 'content-disposition', REQUEST_ID_HEADER, TOPICS_HEADER],
  maxAge: 3_600,
  // The plugin's own refusal would be plain text.
  strictPreflight: false,
};

/**
 * Opens the routes that are public or take keys to every origin. Only a request whose cookies `originCheck` drops is
 * answered so, and the plugin's `Vary: Origin` keeps a cache from giving another origin any other response.
 */
export function corsOptions(prefix: string, publicUrl: string | undefined) {
  // The router matches a preflight to OPTIONS, and not to the route that it asks about.
  const openRoutes = Object.entries({ ...ROUTES, 'GET /openapi.json': { scope: 'public' } })
    .filter(([, { scope }]) => scope !== 'none')
    .map(([key]) => new RegExp(`^${key.replace(' ', ` ${prefix}`).replace(/:\w+/g, '[^/?]+')}(\\?|$)`));

  function isOpen(request: FastifyRequest): boolean {
    const { method, url, headers, routeOptions } = request;
    if (method !== 'OPTIONS') {
      return routeOptions.config.scope !== 'none' && (hasKey(request) || isFromElsewhere(request, publicUrl));
    }
    const asked = headers['access-control-request-method']?.replace('HEAD', 'GET');
    return openRoutes.some((route) => route.test(`${asked} ${url}`));
  }

  return (request: FastifyRequest) => Promise.resolve(isOpen(request) ? OPEN : { origin: false });
}
