import { VERSION, type ProcessContext } from '@chessdrills/runtime';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { corsOptions } from './cors';
import type { Allowances } from './keys/allowances';
import { HttpKeys } from './keys/http-keys';
import { withByteBodies } from './openapi-bytes';
import { originCheck } from './origins';
import { allHandlers } from './routes/all';
import { PRACTICE_APP_PREFIX, registerRoutes } from './routes/register';
import { SESSION_COOKIE, Sessions } from './sessions';
import { describeIssue } from './validation-messages';

export const API_PREFIX = '/api/v1';

interface ApiOptions {
  context: ProcessContext;
  allowances: Allowances;
}

/** Everything under the prefix, with its OpenAPI document. */
export async function api(app: FastifyInstance, { context, allowances }: ApiOptions): Promise<void> {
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
          apiKey: {
            type: 'http',
            scheme: 'bearer',
            description: 'An API key, made at /keys. A route names the scope that the key needs.',
          },
          appKey: { type: 'http', scheme: 'bearer' },
          uploadPass: { type: 'http', scheme: 'bearer' },
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject: (document) => withByteBodies(jsonSchemaTransformObject(document), API_PREFIX),
  });
  z.config({ customError: describeIssue });
  app.removeContentTypeParser('text/plain');
  app.addHook('onRequest', (_request, reply, done) => {
    void reply.header('cache-control', 'no-store');
    done();
  });

  const keys = new HttpKeys(context, allowances);
  const backend = { clients: context.clients, sessions: new Sessions(context, keys), allowances };
  const handlers = allHandlers();
  await app.register(async (site) => {
    const { PUBLIC_URL } = context.config;
    await site.register(cors, { delegator: corsOptions(API_PREFIX, PUBLIC_URL) });
    // Before the cookies are parsed, as it drops those that must not count.
    site.addHook('onRequest', originCheck(PUBLIC_URL));
    await site.register(cookie);
    site.addHook('onRequest', (request, reply) =>
      keys.takes(request) ? keys.admit(request, reply) : backend.sessions.admit(request),
    );
    registerRoutes(site, backend, handlers);
    const schema = { summary: 'This document', 'x-scope': 'public' };
    await site.register(async (document) => {
      // It is half a megabyte, and /developers loads it.
      await document.register(compress, { encodings: ['gzip'], globalDecompression: false });
      document.get('/openapi.json', { schema, config: { scope: 'public' } }, () => app.swagger());
    });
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
}
