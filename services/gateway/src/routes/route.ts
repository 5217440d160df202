import { Problem } from '@chessdrills/contracts/http';
import type { Clients } from '@chessdrills/runtime';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyRequest,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { PROBLEM_TYPE } from '../problems';
import type { OnBehalf, Sessions } from '../sessions';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface Backend {
  clients: Clients;
  sessions: Sessions;
}

/** For routes that stand at several paths: where, how the schema describes them, and how the caller is known. */
export interface Door {
  path: string;
  common: { tags: readonly string[]; security: readonly Record<string, string[]>[] };
  caller: (request: FastifyRequest) => Promise<OnBehalf>;
}

/** In a route's schema: it takes the session cookie. */
export const SIGNED_IN = [{ session: [] }];

/** In a route's responses: how it fails. */
export const FAILS = {
  default: { description: 'A refusal or a fault', content: { [PROBLEM_TYPE]: { schema: Problem } } },
};

/** The responses of a route that has nothing to return. */
export const DONE = { 204: z.null().describe('Done'), ...FAILS };
