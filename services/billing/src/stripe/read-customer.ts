import type Stripe from 'stripe';
import type { Facts, Notice } from '../domain/facts';
import { REVOKED_KEY } from './catalogue';
import { all, PAGE, unlessMissing } from './client';
import { chargeOf, isOurCheckout, subscribesToOthers, toFacts, toNotices } from './translate';

export interface FetchedCustomer extends Facts {
  id: string;
  email: string | null;
  openCheckouts: Stripe.Checkout.Session[];
  /** They have a running subscription to something else that the Stripe account sells. */
  shared: boolean;
  /** The payments that Stripe has been told are revoked. */
  revoked: string[];
  notices: Notice[];
}

export async function findCustomer(stripe: Stripe, id: string): Promise<Stripe.Customer | undefined> {
  const customer = await unlessMissing(stripe.customers.retrieve(id));
  return customer?.deleted ? undefined : customer;
}

/** All that Stripe holds for a customer, or nothing if it has no such customer. */
export async function readCustomer(stripe: Stripe, id: string): Promise<FetchedCustomer | undefined> {
  const found = await findCustomer(stripe, id);
  if (!found) return undefined;
  const own = { customer: id, ...PAGE };
  // Checkouts first: one that is paid meanwhile is then either seen as open, or seen with what it bought.
  const sessions = await all(stripe.checkout.sessions.list(own));
  const [subscriptions, invoices] = await Promise.all([
    all(stripe.subscriptions.list({ ...own, status: 'all' })),
    all(stripe.invoices.list({ ...own, expand: ['data.payments'] })),
  ]);
  const intents = await all(stripe.paymentIntents.list({ ...own, expand: ['data.latest_charge.refunds'] }));
  const disputes: Stripe.Dispute[] = [];
  for (const intent of intents.filter((one) => chargeOf(one)?.disputed)) {
    disputes.push(...(await all(stripe.disputes.list({ payment_intent: intent.id }))));
  }
  const objects = { sessions, subscriptions, invoices, intents, disputes };
  const facts = toFacts(objects);
  return {
    id,
    email: found.email,
    openCheckouts: sessions.filter(isOurCheckout).filter(({ status }) => status === 'open'),
    shared: subscribesToOthers(subscriptions),
    revoked: found.metadata[REVOKED_KEY]?.split(' ') ?? [],
    notices: toNotices(objects, facts),
    ...facts,
  };
}
