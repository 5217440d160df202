import fastify, { type FastifyInstance } from 'fastify';
import { collectDefaultMetrics } from 'prom-client';
import { healthRoutes } from './health';
import { listenOn } from './listen';
import type { ProcessContext } from './service';

/** Serves probes and metrics, on a port apart from the public one. */
export async function startMonitoring(
  { config, metrics, isReady }: ProcessContext,
  port: number,
): Promise<FastifyInstance> {
  const { registry } = metrics;
  collectDefaultMetrics({ register: registry });
  const app = fastify({ pluginTimeout: 0 });
  healthRoutes(app, isReady);
  app.get('/metrics', async (_request, reply) => reply.type(registry.contentType).send(await registry.metrics()));
  const host = config.INTERNAL_HOST;
  await listenOn(host, port, 'METRICS_PORT', () => app.listen({ host, port }));
  return app;
}
