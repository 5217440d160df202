import type { ProcessContext } from '@chessdrills/runtime';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';

const Query = z.object({ token: z.string().max(256) });

/**
 * Takes a mail provider's one-click unsubscribe (RFC 8058), which is a form's POST. The token is the proof, so it
 * needs no cookie or origin. A GET of the same address is the web app's page, and changes nothing.
 */
export function oneClick(app: FastifyInstance, { context }: { context: ProcessContext }, done: () => void): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) => parsed(null, body));
  app.addHook('onRequest', ({ ip }) => context.rates.spend('visitorRequests', ip));
  app.post<{ Querystring: z.infer<typeof Query> }>(
    '/unsubscribe',
    { schema: { querystring: Query } },
    async ({ query }) => {
      await context.clients.account.unsubscribe(query);
      return 'You are unsubscribed from the weekly mail.\n';
    },
  );
  done();
}
