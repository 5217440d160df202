import type { z } from 'zod';
import type { Parsed, RouteKey, RouteTable } from './routes';

/** A query's schema reads strings. A caller gives what they stand for, and may leave out what has a default. */
type QueryOf<Schema> = { [Name in keyof z.input<Schema>]: z.output<Schema>[Name & keyof z.output<Schema>] };

type InputOf<Route> = (Route extends { params: infer Schema } ? { params: z.output<Schema> } : unknown) &
  (Route extends { query: infer Schema }
    ? object extends QueryOf<Schema>
      ? { query?: QueryOf<Schema> }
      : { query: QueryOf<Schema> }
    : unknown) &
  (Route extends { body: infer Schema }
    ? undefined extends z.input<Schema>
      ? { body?: z.input<Schema> }
      : { body: z.input<Schema> }
    : Route extends { bytes: unknown }
      ? { body: Blob }
      : unknown);

/** What a client gives each route, and gets back. */
export type Signatures = {
  [Key in RouteKey]: {
    input: InputOf<RouteTable[Key]>;
    response: RouteTable[Key] extends { response: unknown } ? Parsed<RouteTable[Key], 'response'> : void;
  };
};
