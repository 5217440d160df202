import { present } from '@chessdrills/contracts/present';
import { Refusal } from '@chessdrills/runtime';
import type Stripe from 'stripe';
import { nextCheck } from '../domain/stripe-actions';
import { DAY, type PaidPlan } from '../domain/plans';
import { obstacleTo, type Obstacle } from '../domain/status';
import { withLease, setDue } from '../records/payers';
import { customers } from '../schema';
import type { BillingContext } from '../settings';
import { findPrice, notSetUp, PLAYER_KEY } from '../stripe/catalogue';
import { isStripeRefusal, type Payments } from './payments';

const OBSTACLES: Record<Obstacle, string> = {
  MEMBER_NOT_FOUND: 'This account has been deleted.',
  MEMBER_FOR_GOOD: 'Your membership has no end, so there is nothing to buy.',
  PAYMENT_DISPUTED: 'One of your payments is disputed. You can buy a plan once your bank has decided.',
  PAYMENT_PENDING: 'A payment of yours is still under way. Wait for it, so that you do not pay twice.',
  SUBSCRIBED: 'You already have a subscription. Change or renew it under “Manage billing”.',
};

interface Purchase {
  playerId: string;
  plan: PaidPlan;
  price: string;
}

export function sessionParams(
  { playerId, plan, price }: Purchase,
  siteUrl: string,
): Stripe.Checkout.SessionCreateParams {
  const metadata = { [PLAYER_KEY]: playerId };
  return {
    client_reference_id: playerId,
    // A new account may have it on. It would refuse our product, which has no tax code, or make Stripe the seller.
    managed_payments: { enabled: false },
    line_items: [{ price, quantity: 1 }],
    metadata: { ...metadata, plan, price },
    success_url: `${siteUrl}/membership/return?plan=${plan}`,
    cancel_url: `${siteUrl}/membership`,
    ...(plan === 'lifetime'
      ? { mode: 'payment', payment_intent_data: { metadata }, invoice_creation: { enabled: true } }
      : { mode: 'subscription', subscription_data: { metadata } }),
  };
}

async function createCustomer({ db }: BillingContext, stripe: Stripe, playerId: string): Promise<string> {
  const { id } = await stripe.customers.create({ metadata: { [PLAYER_KEY]: playerId } });
  await db.insert(customers).values({ id, playerId }).onConflictDoNothing();
  return id;
}

/** Returns nothing if an earlier checkout could not be closed, as happens when it has just been paid. */
async function openUnderLease(context: BillingContext, payments: Payments, purchase: Purchase) {
  const { stripe, reconciler, siteUrl } = payments;
  const { playerId, plan, price } = purchase;
  const { member, facts, customers, unfinished } = await reconciler.reconcileUnderLease(playerId);
  const now = context.clock();
  const obstacle = obstacleTo(plan, member, now);
  if (obstacle) throw new Refusal('FAILED_PRECONDITION', obstacle, OBSTACLES[obstacle]);
  // By then the checkout is paid or has expired.
  if (!unfinished) await setDue(context.db, playerId, Math.min(nextCheck(facts, now), now + DAY));

  const open = customers.flatMap(({ openCheckouts }) => openCheckouts);
  const reused = open.find(({ metadata }) => metadata?.price === price);
  try {
    for (const session of open) if (session !== reused) await stripe.checkout.sessions.expire(session.id);
  } catch (error) {
    if (error instanceof stripe.errors.StripeInvalidRequestError) return undefined;
    throw error;
  }
  if (reused) return reused;
  const customer = customers[0]?.id ?? (await createCustomer(context, stripe, playerId));
  return stripe.checkout.sessions.create({ customer, ...sessionParams(purchase, siteUrl) });
}

/** A player has at most one checkout open, and only for what Stripe itself says that they do not have. */
export async function openCheckout(context: BillingContext, payments: Payments, playerId: string, plan: PaidPlan) {
  const price = await findPrice(payments.stripe, plan, context.config);
  if (!price) throw notSetUp();
  const attempt = () => openUnderLease(context, payments, { playerId, plan, price: price.id });
  const session = await withLease(
    context.db,
    playerId,
    context.clock(),
    async () => (await attempt()) ?? attempt(),
  ).catch((error: unknown) => {
    if (isStripeRefusal(payments, error)) payments.checkoutRefusal = error.message;
    throw error;
  });
  payments.checkoutRefusal = undefined;
  if (!session) throw new Refusal('ABORTED', 'CHECKOUT_OPEN', 'You are paying in another tab. Finish there first.');
  return present(session.url ?? undefined);
}
