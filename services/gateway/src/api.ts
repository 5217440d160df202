import { VERSION, type ProcessContext } from '@chessdrills/runtime';
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import swagger from '@fastify/swagger';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { originCheck } from './origin-check';
import { aboutRoutes } from './routes/about';
import { accountRoutes } from './routes/accounts';
import { auditRoutes } from './routes/audit';
import { billingAdminRoutes } from './routes/billing-admin';
import { boardRoutes } from './routes/board';
import { dataDownloadRoutes } from './routes/data-download';
import { developerRoutes } from './routes/developers';
import { fairPlayRoutes } from './routes/fair-play';
import { keyRoutes } from './routes/keys';
import { libraryRoutes } from './routes/libraries';
import { memberRoutes } from './routes/members';
import { membershipRoutes } from './routes/membership';
import { openingRoutes } from './routes/openings';
import { operationsRoutes } from './routes/operations';
import { ownAccountRoutes } from './routes/own-account';
import { pointsRoutes } from './routes/points';
import { policyRoutes } from './routes/policies';
import { appRoutes } from './routes/practice/app';
import { progressRoutes } from './routes/progress';
import { questionRoutes } from './routes/questions';
import { rankingRoutes } from './routes/rankings';
import { recordRoutes } from './routes/record';
import { replayRoutes } from './routes/replay';
import { reportRoutes } from './routes/reports';
import type { Api } from './routes/route';
import { timelineRoutes } from './routes/timeline';
import { SESSION_COOKIE, Sessions } from './sessions';
import { describeIssue } from './validation-messages';

export const API_PREFIX = '/api/v1';

const ROUTES = [
  accountRoutes,
  ownAccountRoutes,
  dataDownloadRoutes,
  membershipRoutes,
  policyRoutes,
  aboutRoutes,
  questionRoutes,
  recordRoutes,
  openingRoutes,
  progressRoutes,
  rankingRoutes,
  pointsRoutes,
  boardRoutes,
  keyRoutes,
  developerRoutes,
  replayRoutes,
  libraryRoutes,
  reportRoutes,
  memberRoutes,
  fairPlayRoutes,
  billingAdminRoutes,
  timelineRoutes,
  auditRoutes,
  operationsRoutes,
];

/** Everything under the prefix, with its OpenAPI document. */
export async function api(app: Api, { context }: { context: ProcessContext }): Promise<void> {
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
  await app.register(async (site: Api) => {
    await site.register(cookie);
    site.addHook('onRequest', originCheck(context.config.PUBLIC_URL));
    site.addHook('onRequest', (request) => backend.sessions.admit(request));
    for (const routes of ROUTES) routes(site, backend);
  });
  await app.register(
    async (practice: Api) => {
      // A downloaded file's origin is "null", which any page can claim, so naming it would keep nobody out.
      await practice.register(cors, { origin: '*', methods: ['GET', 'POST', 'PUT'], maxAge: 3_600 });
      practice.addHook('onRequest', ({ ip }) => context.rates.spend('visitorRequests', ip));
      appRoutes(practice, backend);
    },
    { prefix: '/app' },
  );
  app.get('/openapi.json', { schema: { summary: 'This document' } }, () => app.swagger());
}
