import type { ProcessContext } from '@chessdrills/runtime';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { SESSION_COOKIE } from './sessions';

const SEND_MILLIS = 2_000;

/** A browser that is not signed in has come from elsewhere. Crawlers send no such headers, and a reload is marked. */
function isVisit({ method, headers }: FastifyRequest): boolean {
  return (
    method === 'GET' &&
    headers['sec-fetch-dest'] === 'document' &&
    headers['sec-fetch-site'] !== 'same-origin' &&
    !headers['sec-purpose'] &&
    !headers['cache-control'] &&
    !headers.cookie?.includes(`${SESSION_COOKIE}=`)
  );
}

/** Counts visits, for the share of them that lead to a membership. Only the number leaves the gateway. */
export function countVisits(app: FastifyInstance, { background, clients }: ProcessContext): void {
  let unsent = 0;
  app.addHook('onResponse', (request, reply, done) => {
    if (reply.statusCode === 200 && isVisit(request)) unsent++;
    done();
  });
  background.repeat('count visits', SEND_MILLIS, async () => {
    const visits = unsent;
    if (visits > 0) await clients.replay.countVisits({ visits });
    unsent -= visits;
  });
}
