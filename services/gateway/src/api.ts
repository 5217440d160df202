import { VERSION, type ProcessContext } from '@chessdrills/runtime';
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { originCheck } from './origin-check';
import { allHandlers } from './routes/all';
import { PRACTICE_APP_PREFIX, registerRoutes } from './routes/register';
import { SESSION_COOKIE, Sessions } from './sessions';
import { describeIssue } from './validation-messages';

export const API_PREFIX = '/api/v1';

/** Everything under the prefix, with its OpenAPI document. */
export async function api(app: FastifyInstance, { context }: { context: ProcessContext }): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Chess Drills',
        version: VERSION,
        description:
          'Send any change with a random UUID as `Idempotency-Key`, and the same one on each retry. It is then made once.',
        license: { name: 'GPL-3.0-or-later', identifier: 'GPL-3.0-or-later' },
      },
      components: {
        securitySchemes: {
          session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
          appKey: { type: 'http', scheme: 'bearer' },
          uploadPass: { type: 'http', scheme: 'bearer' },
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });
  z.config({ customError: describeIssue });
  app.removeContentTypeParser('text/plain');
  app.addHook('onRequest', (_request, reply, done) => {
    void reply.header('cache-control', 'no-store');
    done();
  });

  const backend = { clients: context.clients, sessions: new Sessions(context) };
  const handlers = allHandlers();
  await app.register(async (site) => {
    await site.register(cookie);
    site.addHook('onRequest', originCheck(context.config.PUBLIC_URL));
    site.addHook('onRequest', (request) => backend.sessions.admit(request));
    registerRoutes(site, backend, handlers);
  });
  await app.register(
    async (practice) => {
      // A downloaded file's origin is "null", which any page can claim, so naming it would keep nobody out.
      await practice.register(cors, { origin: '*', methods: ['GET', 'POST', 'PUT'], maxAge: 3_600 });
      practice.addHook('onRequest', ({ ip }) => context.rates.spend('visitorRequests', ip));
      registerRoutes(practice, backend, handlers);
    },
    { prefix: PRACTICE_APP_PREFIX },
  );
  app.get('/openapi.json', { schema: { summary: 'This document' } }, () => app.swagger());
}
