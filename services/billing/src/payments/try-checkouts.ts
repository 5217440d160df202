import { readConfig, type Environment } from '@chessdrills/runtime';
import { randomUUID } from 'node:crypto';
import type Stripe from 'stripe';
import { PAID_PLANS, type PaidPlan } from '../domain/plans';
import { isTestKey, settings, type BillingConfig } from '../settings';
import { findPrice } from '../stripe/catalogue';
import { connect } from '../stripe/client';
import { sessionParams } from './checkout';

async function tryCheckout(stripe: Stripe, plan: PaidPlan, config: BillingConfig): Promise<void> {
  if (!config.PUBLIC_URL) throw new Error('Set PUBLIC_URL, to which a buyer returns.');
  const price = await findPrice(stripe, plan, config);
  if (!price) throw new Error('Stripe has no such price. Run "chessdrills stripe setup" with this key.');
  // With no mark of ours, so that a running site does not take it for a buyer.
  const { id: customer } = await stripe.customers.create({ description: 'A trial by chessdrills doctor' });
  try {
    const params = sessionParams({ playerId: randomUUID(), plan, price: price.id }, config.PUBLIC_URL);
    const session = await stripe.checkout.sessions.create({ customer, ...params });
    await stripe.checkout.sessions.expire(session.id);
  } finally {
    await stripe.customers.del(customer);
  }
}

/** Opens and expires a Checkout for each plan, as for a buyer. It does nothing without a test key. */
export async function tryCheckouts(environment: Environment): Promise<{ plan: PaidPlan; failure?: string }[]> {
  const config = readConfig(environment, settings.schema);
  const key = config.STRIPE_SECRET_KEY;
  if (!key || !isTestKey(key)) return [];
  const stripe = await connect(key, config);
  const outcomes = [];
  for (const plan of PAID_PLANS) {
    const failure = await tryCheckout(stripe, plan, config).then(
      () => undefined,
      ({ message }: Error) => message,
    );
    outcomes.push({ plan, failure });
  }
  return outcomes;
}
