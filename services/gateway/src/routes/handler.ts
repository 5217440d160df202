import type { Parsed, RouteKey, RouteTable } from '@chessdrills/contracts/http/routes';
import type { Clients } from '@chessdrills/runtime';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Allowances } from '../keys/allowances';
import type { Caller, Sessions } from '../sessions';

export interface Backend {
  clients: Clients;
  sessions: Sessions;
  allowances: Allowances;
}

/** What a handler knows of its caller, by the route's `access`. */
export interface Callers {
  anyone: undefined;
  session: Caller;
  /** A visitor has no token. */
  question: Partial<Caller>;
  uploadPass: Caller;
  /** The key itself, which account checks. */
  appKey: string;
}

/** A request whose caller is known, and whose body has not been read yet. */
export type Arrival<Key extends RouteKey> = Backend & {
  caller: Callers[RouteTable[Key]['access']];
  request: FastifyRequest;
  reply: FastifyReply;
};

/** A request that has passed its route's schemas. */
export type Call<Key extends RouteKey> = Arrival<Key> & {
  params: Parsed<RouteTable[Key], 'params'>;
  query: Parsed<RouteTable[Key], 'query'>;
  body: RouteTable[Key] extends { bytes: unknown } ? Uint8Array | undefined : Parsed<RouteTable[Key], 'body'>;
};

/** A route with no `response` or `file` sends nothing, whatever its handler returns. */
type Result<Route> = Route extends { response: unknown } ? Parsed<Route, 'response'> : unknown;
type Handle<Key extends RouteKey> = (call: Call<Key>) => Result<RouteTable[Key]> | Promise<Result<RouteTable[Key]>>;

/** `beforeBody` can refuse a large body without reading it. */
export type Handler<Key extends RouteKey> =
  Handle<Key> | { beforeBody: (arrival: Arrival<Key>) => unknown; handle: Handle<Key> };

export type AllHandlers = { [Key in RouteKey]: Handler<Key> };
export type Handlers = Partial<AllHandlers>;
