import { Refusal } from '@chessdrills/runtime';
import type { FastifyRequest, onRequestHookHandler } from 'fastify';
import { hasKey } from './keys/http-keys';

/** Whether a page of another origin made the request. Browsers always send Origin with a change; scripts need not. */
export function isFromElsewhere({ headers, host }: FastifyRequest, publicUrl: string | undefined): boolean {
  const ours = publicUrl ? [publicUrl] : [`http://${host}`, `https://${host}`];
  if (headers.origin) return !ours.includes(headers.origin);
  // An image or a script is fetched with no Origin, and SameSite lets the cookie go from another port or subdomain.
  const site = headers['sec-fetch-site'];
  return (site === 'same-site' || site === 'cross-site') && headers['sec-fetch-mode'] !== 'navigate';
}

/** Lets cookies count only on the site's own requests that have no key. A change from elsewhere needs a key. */
export function originCheck(publicUrl: string | undefined): onRequestHookHandler {
  return (request, _reply, done) => {
    const [isKeyed, isForeign] = [hasKey(request), isFromElsewhere(request, publicUrl)];
    if (isKeyed || isForeign) delete request.headers.cookie;
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const { scope } = request.routeOptions.config;
    if (isKeyed || !isForeign || isRead || scope === 'public') return done();
    const refusal = publicUrl ? `Use the site at ${publicUrl}.` : 'This request came from another site.';
    const hint = scope === 'none' ? '' : ' A page elsewhere needs an API key.';
    done(new Refusal('PERMISSION_DENIED', 'WRONG_ORIGIN', refusal + hint));
  };
}
