import { IdParams, Problem, readSetQuestionId } from '@chessdrills/contracts/http';
import type { Route } from '@chessdrills/contracts/http/route';
import { ROUTES, type RouteKey } from '@chessdrills/contracts/http/routes';
import { formatTopics, TOPICS_HEADER } from '@chessdrills/contracts/http/topics';
import { Refusal } from '@chessdrills/runtime';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { PROBLEM_TYPE } from '../problems';
import type { Sessions } from '../sessions';
import type { AllHandlers, Backend, Callers, Handler } from './handler';

export const PRACTICE_APP_PREFIX = '/app';

const DONE = z.null().describe('Done');
const FAILS = { description: 'A refusal or a fault', content: { [PROBLEM_TYPE]: { schema: Problem } } };

function bearerOf({ headers }: FastifyRequest): string {
  const [, bearer] = /^Bearer ([\w.-]{1,1024})$/.exec(headers.authorization ?? '') ?? [];
  if (!bearer) throw new Refusal('UNAUTHENTICATED', 'NOT_SIGNED_IN', 'This needs the practice app’s key, or its pass.');
  return bearer;
}

const IDENTIFY: {
  [Access in keyof Callers]: (
    request: FastifyRequest,
    sessions: Sessions,
  ) => Callers[Access] | Promise<Callers[Access]>;
} = {
  anyone: () => undefined,
  session: (request, sessions) => sessions.required(request),
  question: (request, sessions) =>
    readSetQuestionId(IdParams.parse(request.params).id) ? sessions.optional(request) : sessions.required(request),
  // No other route takes a pass, and no other token leaves the gateway.
  uploadPass: (request, sessions) => sessions.byPass(request, bearerOf(request)),
  appKey: bearerOf,
};

/** The ways in, as OpenAPI lists them. An empty one needs nothing. */
function securityOf({ access, scope }: Route): Record<string, string[]>[] | undefined {
  const byKey = scope === 'none' || scope === 'public' || scope === 'app' ? undefined : { apiKey: [scope] };
  if (access === 'anyone') return byKey && [{}, { session: [] }, byKey];
  return [{ [access === 'question' ? 'session' : access]: [] }, ...(byKey ? [byKey] : [])];
}

function schemaOf(route: Route, status: number) {
  const { tag, summary, description, scope, params, query, body, response = DONE, file } = route;
  const security = securityOf(route);
  const asFile = file && {
    description: file.description,
    content: Object.fromEntries(file.types.map((type) => [type, { schema: z.unknown() }])),
  };
  return {
    tags: [tag],
    summary,
    description,
    'x-scope': scope,
    ...(security && { security }),
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: { [status]: asFile ?? response, default: FAILS },
  };
}

function register(
  scope: FastifyInstance,
  backend: Backend,
  method: string,
  url: string,
  route: Route,
  handler: Handler<never>,
) {
  const { handle, beforeBody } = typeof handler === 'function' ? { handle: handler, beforeBody: undefined } : handler;
  const { access, bodyLimit, repeatable, rate } = route;
  const hasContent = Boolean(route.response ?? route.file);
  const status = route.status ?? (hasContent ? 200 : 204);
  const topics = formatTopics(route.reads ?? route.touches ?? 'everything');
  const arrival = async (request: FastifyRequest, reply: FastifyReply) => ({
    ...backend,
    request,
    reply,
    caller: await IDENTIFY[access](request, backend.sessions),
  });

  // The schemas give each call the type that its handler takes, which a loop over all routes cannot say.
  scope.route({
    method,
    url,
    bodyLimit,
    exposeHeadRoute: route.head,
    config: { repeatable, rate, scope: route.scope, isDownload: route.head === false },
    schema: schemaOf(route, status),
    onRequest: beforeBody
      ? [async (request, reply) => void (await beforeBody((await arrival(request, reply)) as never))]
      : [],
    async handler(request, reply) {
      const { params, query, body } = request;
      void reply.status(status).header(TOPICS_HEADER, topics);
      const result = await handle({ ...(await arrival(request, reply)), params, query, body } as never);
      return hasContent ? result : null;
    },
  });
}

/** Adds the practice app's routes to a scope that has their prefix, or all the others to one that has none. */
export function registerRoutes(scope: FastifyInstance, backend: Backend, handlers: AllHandlers): void {
  const prefix = scope.prefix.endsWith(PRACTICE_APP_PREFIX) ? PRACTICE_APP_PREFIX : '';
  for (const key of Object.keys(ROUTES) as RouteKey[]) {
    const [method = '', path = ''] = key.split(' ');
    if (path.startsWith(`${PRACTICE_APP_PREFIX}/`) !== Boolean(prefix)) continue;
    const route: Route = ROUTES[key];
    const add = (to: FastifyInstance) => register(to, backend, method, path.slice(prefix.length), route, handlers[key]);
    const { bytes } = route;
    if (!bytes) add(scope);
    // In a scope of its own, so that no other route takes bytes.
    else
      void scope.register((raw, _options, done) => {
        raw.removeAllContentTypeParsers();
        raw.addContentTypeParser([...bytes], { parseAs: 'buffer' }, (_request, body, parsed) => parsed(null, body));
        add(raw);
        done();
      });
  }
}
