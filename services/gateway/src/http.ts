import { healthRoutes, packagePath, REQUEST_ID_HEADER, requestId, type ProcessContext } from '@chessdrills/runtime';
import helmet from '@fastify/helmet';
import fastify, { type FastifyInstance } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { randomUUID } from 'node:crypto';
import { api, API_PREFIX } from './api';
import type { Allowances } from './keys/allowances';
import { oneClick } from './one-click';
import { hideFromSearchEngines } from './pages/search-engines';
import { problemHandler } from './problems';
import { compiledSerializer } from './serializer';
import { countBySubscriber } from './visitor-address';
import { countVisits } from './visits';
import { notFound, webApp } from './web-app';

const BODY_LIMIT = 64 * 1024;

/** Builds the public HTTP server, without listening. */
export async function createHttpServer(
  context: ProcessContext,
  allowances: Allowances,
  webRoot = packagePath('dist', 'web'),
): Promise<FastifyInstance> {
  const { config, logger, metrics } = context;
  const handleProblem = problemHandler(logger);
  const app = fastify({
    bodyLimit: BODY_LIMIT,
    // The plugins wait for nothing but the processor, so a limit could only fail a slow machine's start.
    pluginTimeout: 0,
    requestTimeout: 30_000,
    trustProxy: config.TRUSTED_PROXIES.length > 0 && config.TRUSTED_PROXIES,
    genReqId: () => randomUUID(),
    frameworkErrors: (error, request, reply) =>
      handleProblem(error, request, reply.header(REQUEST_ID_HEADER, request.id)),
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(compiledSerializer);
  app.setErrorHandler(handleProblem);
  app.setNotFoundHandler(notFound);
  app.decorate('webRoot', webRoot);

  countBySubscriber(app);
  hideFromSearchEngines(app);
  // Not `onRequest`: reading the body would lose the context.
  app.addHook('preHandler', (request, _reply, done) => requestId.run(request.id, done));
  app.addHook('onSend', (request, reply, _payload, done) => {
    void reply.header(REQUEST_ID_HEADER, request.id);
    // A connection kept alive after its last response would hold up the stop.
    if (!app.server.listening) void reply.header('connection', 'close');
    done();
  });
  app.addHook('onResponse', ({ method, routeOptions, id }, { statusCode: status, elapsedTime }, done) => {
    metrics.requests.observe({ method, route: routeOptions.url ?? '', status }, elapsedTime / 1000);
    logger.info(
      { requestId: id, method, route: routeOptions.url, status, millis: Math.round(elapsedTime) },
      'Request served',
    );
    done();
  });

  await app.register(helmet, {
    // The app's page sets its own. Nothing else may load or run anything.
    contentSecurityPolicy: { useDefaults: false, directives: { defaultSrc: ["'none'"] } },
    strictTransportSecurity: config.PUBLIC_URL?.startsWith('https:') ? { includeSubDomains: false } : false,
  });
  healthRoutes(app, context.isReady);
  await app.register(api, { prefix: API_PREFIX, context, allowances });
  await app.register(oneClick, { context });
  countVisits(app, context);
  await app.register(webApp, { context });
  return app;
}
