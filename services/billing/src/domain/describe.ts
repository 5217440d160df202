import type { MemberEvent, PaymentChange, SubscriptionChange } from './events';
import type { Payment, Subscription } from './facts';

const DAY_FORMAT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
const TIME_FORMAT = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short', timeZone: 'UTC' });
const DOLLARS = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

export const dollars = (cents: number) => DOLLARS.format(cents / 100);
/** With the time and its zone, as the day alone may be another than the reader's. */
export const lasting = (until: number | null) =>
  until === null ? 'with no end' : `until ${DAY_FORMAT.format(until)}, ${TIME_FORMAT.format(until)} UTC`;
export const dayCount = (days: number) => (days === 1 ? '1 day' : `${days} days`);

function describeSubscription(change: SubscriptionChange, { plan, cents, cancelAt, periodEnd, status }: Subscription) {
  return {
    started: `Subscribed ${plan}, at ${dollars(cents)}`,
    'plan-changed': `Changed to the ${plan} plan, at ${dollars(cents)}`,
    cancelled: `Cancelled the subscription, which runs ${lasting(cancelAt)}`,
    resumed: 'Took back the cancellation',
    ended: `The ${plan} subscription ended`,
    updated: `The subscription is ${status}, in a period ${lasting(periodEnd)}`,
  }[change];
}

function describePayment(change: PaymentChange, { plan, cents, refundedCents, until }: Payment) {
  const payment = `${plan} payment of ${dollars(cents)}`;
  return {
    pending: `A ${payment} is under way`,
    failed: `A ${payment} failed`,
    paid: `Paid ${dollars(cents)} for membership ${until === null ? 'for life' : lasting(until)}`,
    refunded: `A ${payment} was refunded`,
    'partly-refunded': `${dollars(refundedCents)} of a ${payment} was refunded`,
    disputed: `A ${payment} was disputed`,
    'dispute-won': `The dispute over a ${payment} closed, and the payment stands`,
    reversed: `The bank took back a disputed ${payment}`,
    updated: `Stripe’s record of a ${payment} changed`,
  }[change];
}

/** A sentence for the member's timeline. */
export function describe({ type, data }: MemberEvent): string {
  switch (type) {
    case 'FreeMembershipStarted':
      return 'Joined free';
    case 'FreeMembershipEndSet':
      return data.until === null
        ? 'Membership is free again, so the free membership goes on'
        : `Membership is no longer free, so the free membership lasts ${lasting(data.until)}`;
    case 'MembershipGranted':
      return `Was granted membership ${lasting(data.until)}`;
    case 'MembershipExtended':
      return `Was granted ${dayCount(data.days)} more, ${lasting(data.until)}`;
    case 'MembershipRevoked':
      return 'The membership was revoked';
    case 'SubscriptionChanged':
      return describeSubscription(data.change, data.subscription);
    case 'PaymentChanged':
      return describePayment(data.change, data.payment);
    case 'MembershipChanged':
      return data.membership ? `Is now a member ${lasting(data.membership.until)}` : 'The membership ended';
    case 'MemberErased':
      return 'The billing records were erased';
  }
}
