import type { Signatures } from '@chessdrills/contracts/http/signatures';

export interface RequestOptions {
  /** For a `Change`: shown and announced once it is done, as in "Suspended." */
  confirmation?: string;
  /** How long to wait for the response, if not the usual time. */
  patienceMillis?: number;
}

/** A request that has been checked against its route. It is made by `request`, and sent by `Api`, `query` or `Change`. */
export interface ApiRequest<Response = unknown, Route extends string = string> extends RequestOptions {
  route: Route;
  params?: Record<string, string | number>;
  /** Fields that are empty or undefined are left out. */
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  /** Never set: it only carries the type. */
  response?: Response;
}

export type ReadRequest<Response = unknown> = ApiRequest<Response, `GET ${string}`>;

type Arguments<Input> = object extends Input ? [input?: Input & RequestOptions] : [input: Input & RequestOptions];

/** Makes a `request` function for a table of routes. */
export function requestsTo<Table extends Record<keyof Table, { input: unknown; response: unknown }>>() {
  return <Key extends keyof Table & string>(
    route: Key,
    ...[input]: Arguments<Table[Key]['input']>
  ): ApiRequest<Table[Key]['response'], Key> => ({ ...input, route });
}

/** As in `request('GET /questions/:id/game', { params: { id } })`. */
export const request = requestsTo<Signatures>();

export function methodOf({ route }: ApiRequest): string {
  return route.slice(0, route.indexOf(' '));
}

export function pathOf({ route, params = {} }: ApiRequest): string {
  const path = route.slice(route.indexOf('/'));
  return `/api/v1${path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''))}`;
}

export function urlOf(request: ApiRequest): string {
  const fields = Object.entries(request.query ?? {}).map(([name, value]) => [name, String(value ?? '')]);
  const search = new URLSearchParams(fields.filter(([, text]) => text)).toString();
  return pathOf(request) + (search && `?${search}`);
}
