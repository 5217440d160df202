import { present } from '@chessdrills/contracts/present';
import type Stripe from 'stripe';
import type { Facts, Notice, Payment, Subscription } from '../domain/facts';
import { DAY, GRACE } from '../domain/plans';
import { PLAYER_KEY, PRODUCT } from './catalogue';
import { idOf } from './client';

/** One customer's objects, as Stripe lists them. */
export interface StripeObjects {
  sessions: Stripe.Checkout.Session[];
  subscriptions: Stripe.Subscription[];
  invoices: Stripe.Invoice[];
  /** Each with its latest charge, and that charge's refunds, expanded. */
  intents: Stripe.PaymentIntent[];
  disputes: Stripe.Dispute[];
}

const SECOND = 1_000;
const LONGER_THAN_A_MONTH = 32 * DAY;

const STATUSES: Partial<Record<string, Subscription['status']>> = {
  incomplete: 'starting',
  trialing: 'active',
  active: 'active',
  canceled: 'ended',
  incomplete_expired: 'ended',
};

export function chargeOf(intent: Stripe.PaymentIntent | undefined): Stripe.Charge | undefined {
  return typeof intent?.latest_charge === 'object' ? (intent.latest_charge ?? undefined) : undefined;
}

// The account may sell other things to the same customer.
export const isOurCheckout = ({ metadata }: Stripe.Checkout.Session) => Boolean(metadata?.[PLAYER_KEY]);
const isOurs = ({ items }: Stripe.Subscription) => items.data.every(({ price }) => idOf(price.product) === PRODUCT.id);

export function subscribesToOthers(subscriptions: Stripe.Subscription[]): boolean {
  return subscriptions.some((one) => !isOurs(one) && STATUSES[one.status] !== 'ended');
}

function toSubscription(subscription: Stripe.Subscription): Subscription {
  const { price, current_period_end: periodEnd } = present(subscription.items.data[0]);
  // The portal sets one or the other, by the account's billing mode.
  const cancelAt = subscription.cancel_at ?? (subscription.cancel_at_period_end ? periodEnd : null);
  return {
    id: subscription.id,
    customer: idOf(subscription.customer) ?? '',
    // By the interval and not the price's id, as a subscriber keeps a price that the site no longer offers.
    plan: price.recurring?.interval === 'year' ? 'yearly' : 'monthly',
    cents: price.unit_amount ?? 0,
    status: STATUSES[subscription.status] ?? 'overdue',
    since: subscription.created * SECOND,
    periodEnd: periodEnd * SECOND,
    cancelAt: cancelAt && cancelAt * SECOND,
    endedAt: subscription.ended_at && subscription.ended_at * SECOND,
  };
}

/** What has become of money that was taken. */
function fate(intent: Stripe.PaymentIntent | undefined, disputes: Stripe.Dispute[]): Payment['status'] {
  const statuses = disputes.filter((one) => idOf(one.payment_intent) === intent?.id).map(({ status }) => status);
  if (chargeOf(intent)?.refunded) return 'refunded';
  if (statuses.some((status) => status === 'lost' || status === 'prevented')) return 'reversed';
  // A `warning_` status is a bank's inquiry, which moves no money.
  return statuses.every((status) => status === 'won' || status.startsWith('warning_')) ? 'paid' : 'disputed';
}

/** A first payment may wait for its payer to confirm a bank account. A renewal that waits for them has failed. */
function unpaid(intent: Stripe.PaymentIntent | undefined, isFirst: boolean): Payment['status'] {
  const status = intent?.status;
  return status === 'processing' || status === 'succeeded' || (isFirst && status === 'requires_action')
    ? 'pending'
    : 'failed';
}

function fromInvoice(invoice: Stripe.Invoice, { intents, disputes }: StripeObjects): Payment[] {
  const attempts = invoice.payments?.data ?? [];
  const attempt = attempts.find(({ status }) => status === 'paid') ?? attempts[0];
  const intentId = idOf(attempt?.payment.payment_intent);
  const intent = intents.find(({ id }) => id === intentId);
  const paid = invoice.status === 'paid';
  const status = paid ? fate(intent, disputes) : unpaid(intent, invoice.billing_reason === 'subscription_create');
  // On a change of plan, the negative lines give back time that was not used.
  const [line] = invoice.lines.data
    .filter(({ amount, pricing }) => amount >= 0 && pricing?.price_details?.product === PRODUCT.id)
    .sort((a, b) => b.period.end - a.period.end);
  if (!line || (status === 'failed' && !invoice.attempted)) return [];

  const time = (invoice.status_transitions.paid_at ?? invoice.created) * SECOND;
  const length = (line.period.end - line.period.start) * SECOND;
  const periodStart = line.period.start * SECOND;
  // An invoice that is paid after the grace has run out still buys a whole period.
  const since = paid && time > periodStart + GRACE ? time : periodStart;
  return [
    {
      id: invoice.id,
      intent: intentId,
      subscription: subscriptionOf(invoice),
      plan: length > LONGER_THAN_A_MONTH ? 'yearly' : 'monthly',
      cents: paid ? invoice.amount_paid : invoice.amount_due,
      refundedCents: chargeOf(intent)?.amount_refunded ?? 0,
      status,
      time,
      periodStart,
      changesPlan: invoice.billing_reason === 'subscription_update',
      since,
      until: since + length,
    },
  ];
}

function fromLifetime(session: Stripe.Checkout.Session, { intents, disputes }: StripeObjects): Payment[] {
  const intent = intents.find(({ id }) => id === idOf(session.payment_intent));
  if (!intent || session.metadata?.plan !== 'lifetime' || session.status !== 'complete') return [];
  const time = (chargeOf(intent) ?? intent).created * SECOND;
  return [
    {
      id: intent.id,
      intent: intent.id,
      subscription: null,
      plan: 'lifetime',
      cents: intent.amount,
      refundedCents: chargeOf(intent)?.amount_refunded ?? 0,
      status: intent.status === 'succeeded' ? fate(intent, disputes) : unpaid(intent, true),
      time,
      periodStart: time,
      changesPlan: false,
      since: time,
      until: null,
    },
  ];
}

const subscriptionOf = ({ parent }: Stripe.Invoice) => idOf(parent?.subscription_details?.subscription);

export function toFacts(objects: StripeObjects): Facts {
  const sessions = objects.sessions.filter(isOurCheckout);
  // While a buyer is still at Checkout, an incomplete subscription is only their attempt to pay.
  const atCheckout = sessions.some(({ status }) => status === 'open');
  const subscriptions = objects.subscriptions
    .filter(isOurs)
    .filter(({ status }) => !(atCheckout && status === 'incomplete'));
  const invoices = objects.invoices.filter((invoice) => subscriptions.some(({ id }) => id === subscriptionOf(invoice)));
  return {
    subscriptions: subscriptions.map(toSubscription),
    payments: [
      ...invoices.flatMap((invoice) => fromInvoice(invoice, objects)),
      ...sessions.flatMap((session) => fromLifetime(session, objects)),
    ],
  };
}

/** Inquiries that await an answer, and payments whose latest refund failed. */
export function toNotices({ intents, disputes }: StripeObjects, { payments }: Facts): Notice[] {
  return intents
    .filter(({ id }) => payments.some(({ intent }) => intent === id))
    .flatMap((intent): Notice[] => {
      const about = (kind: Notice['kind'], { amount, created }: Stripe.Dispute | Stripe.Refund) => ({
        kind,
        intent: intent.id,
        cents: amount,
        time: created * SECOND,
      });
      const inquiries = disputes.filter(
        (one) => idOf(one.payment_intent) === intent.id && one.status === 'warning_needs_response',
      );
      const [refund] = chargeOf(intent)?.refunds?.data ?? [];
      return [
        ...inquiries.map((inquiry) => about('inquiry', inquiry)),
        ...(refund?.status === 'failed' ? [about('refund-failed', refund)] : []),
      ];
    });
}
