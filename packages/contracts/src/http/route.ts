import type { z } from 'zod';
import type { Scope } from './keys';
import type { Topics } from './topics';

interface AnyRoute {
  summary: string;
  description?: string;
  /**
   * What the caller must show. The services check roles and ownership themselves. `question` is a session, or the id of
   * a question that a visitor was asked.
   */
  access: 'anyone' | 'session' | 'question' | 'appKey' | 'uploadPass';
  /**
   * The scope that opens it to an API key, which is that of the same call over gRPC. `none` refuses every key, and pages
   * of other origins. `public` is open to those pages too, and takes whoever sends a key for a visitor.
   */
  scope: Scope | 'none' | 'public';
  params?: z.ZodObject;
  query?: z.ZodType;
  /** Left out: 200, or 204 for a route that returns nothing. */
  status?: 201 | 202 | 204;
  response?: z.ZodType;
}

interface ReadRoute extends AnyRoute {
  /** All that the response is made from. A page reads it again after a change that touches any of it. */
  reads: Topics;
  /** In place of a JSON `response`. */
  file?: { description: string; types: readonly string[] };
  /** False where a HEAD would start a whole download. */
  head?: false;
  /** What the request is counted as, besides a request. */
  rate?: 'downloads';
}

interface ChangeRoute extends AnyRoute {
  /** All that it may change. */
  touches: Topics;
  body?: z.ZodType;
  /** In place of a JSON `body`: the content types that it takes as bytes. */
  bytes?: readonly string[];
  /** In bytes. Left out: 64 KiB. */
  bodyLimit?: number;
  /** A repeat does no harm, so it needs no receipt. If it stores anything, its service has a rate for that. */
  repeatable?: true;
}

export type Route = AnyRoute & Partial<ReadRoute & ChangeRoute> & { tag: string };

/** A feature's routes. A key is like "GET /questions/:id/game". */
export interface Routes {
  [key: `GET /${string}`]: ReadRoute;
  [key: `${'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`]: ChangeRoute;
}

export const BYTES = 'application/octet-stream';
export const PGN_TYPE = 'application/x-chess-pgn';
export const ZIP_TYPE = 'application/zip';

export const PGN_FILE = { description: 'PGN in UTF-8', types: [PGN_TYPE] };
export const ZIP_FILE = { description: 'A zip archive', types: [ZIP_TYPE] };

/** For a route that returns all of something. */
export const DOWNLOAD = { head: false, rate: 'downloads' } as const;

type Prefixed<Prefix extends string, Table> = {
  [
    Key in keyof Table as Key extends `${infer Method} ${infer Path}` ? `${Method} ${Prefix}${Path}` : never
  ]: Table[Key];
};

/** The same routes, or their handlers, with `prefix` before each path. */
export function prefixed<Prefix extends string, Table extends object>(prefix: Prefix, table: Table) {
  const entries = Object.entries(table).map(([key, value]): [string, unknown] => [
    key.replace(' ', ` ${prefix}`),
    value,
  ]);
  return Object.fromEntries(entries) as Prefixed<Prefix, Table>;
}
