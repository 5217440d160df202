import type { Route } from '@chessdrills/contracts/http/route';
import { ROUTES } from '@chessdrills/contracts/http/routes';

interface Document {
  paths?: Partial<Record<string, Record<string, object>>>;
}

/** Describes the files that routes take as bytes, which have no schema for the generator to find. */
export function withByteBodies<Described extends object>(document: Described, prefix: string): Described {
  for (const [key, { bytes }] of Object.entries<Route>(ROUTES)) {
    const [method = '', path = ''] = key.split(' ');
    const operation = (document as Document).paths?.[prefix + path.replace(/:(\w+)/g, '{$1}')]?.[method.toLowerCase()];
    // Stripe's webhook takes JSON as bytes, and nobody else writes it.
    if (!bytes || !operation || bytes.includes('application/json')) continue;
    const content = Object.fromEntries(bytes.map((type) => [type, { schema: {} }]));
    Object.assign(operation, {
      requestBody: { description: 'The bytes as they are, with no form around them', content },
    });
  }
  return document;
}
