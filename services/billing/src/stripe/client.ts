import type Stripe from 'stripe';
import type { BillingConfig } from '../settings';

/** Short, as a buyer is waiting. */
const TIMEOUT_MILLIS = 5_000;
/** Stripe's largest page. */
export const PAGE = { limit: 100 };

/** The SDK is large, so a site that takes no payments never loads it. */
export async function connect(key: string, { STRIPE_API_URL }: BillingConfig): Promise<Stripe> {
  const { default: Client } = await import('stripe');
  const options: Stripe.StripeConfig = { timeout: TIMEOUT_MILLIS, maxNetworkRetries: 1, telemetry: false };
  if (!STRIPE_API_URL) return new Client(key, options);
  const { hostname, port, protocol } = new URL(STRIPE_API_URL);
  return new Client(key, { ...options, host: hostname, port, protocol: protocol === 'http:' ? 'http' : 'https' });
}

/** Every page of a list. */
export async function all<Item>(list: AsyncIterable<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of list) items.push(item);
  return items;
}

export function unlessMissing<T>(request: Promise<T>): Promise<T | undefined> {
  return request.catch((error: Stripe.errors.StripeError) => {
    if (error.statusCode === 404 && error.code === 'resource_missing') return undefined;
    throw error;
  });
}

/** Stripe gives a reference as an id, or expanded. */
export function idOf(reference: string | { id: string } | null | undefined): string | null {
  return typeof reference === 'string' ? reference : (reference?.id ?? null);
}
