import type { Account } from './fake-stripe/account';
import type { Outcome } from './fake-stripe/money';
import { DAY_SECONDS } from './fake-stripe/objects';

type Step = (stripe: Account, customer: string) => unknown;

const priceOf = (stripe: Account, plan) => stripe.all('price').findLast(({ lookup_key }) => lookup_key.includes(plan));

/** Pays at a checkout that the product did not open, and so could not refuse. */
export const buy =
  (plan, outcome: Outcome = 'succeeded'): Step =>
  (stripe, customer) => {
    const mode = plan === 'lifetime' ? 'payment' : 'subscription';
    const line_items = [{ price: priceOf(stripe, plan).id }];
    stripe.pay(
      stripe.openSession({ customer, mode, line_items, metadata: { plan, chessdrills_player: 'any' } }),
      outcome,
    );
  };
/** Buys something else that the Stripe account sells. */
export const buyOther =
  (mode): Step =>
  (stripe, customer) => {
    const price = stripe.add('other price', 'price', {
      product: 'coaching',
      unit_amount: 5000,
      recurring: { interval: 'month' },
    });
    stripe.pay(
      stripe.openSession({ customer, mode, line_items: [{ price: price.id }], metadata: { plan: 'lifetime' } }),
    );
  };
const cancel: Step = (stripe, customer) => stripe.cancel(stripe.latest('subscription', customer));
const wait =
  (days): Step =>
  (stripe, customer) =>
    stripe.travel(customer, days * DAY_SECONDS);
const settle =
  (outcome): Step =>
  (stripe, customer) =>
    stripe.settle(customer, outcome);
const endPeriod =
  (outcome?): Step =>
  (stripe, customer) =>
    stripe.endPeriod(customer, outcome);
const renews =
  (yes): Step =>
  (stripe, customer) =>
    stripe.setRenewal(customer, yes);
const changeTo =
  (plan): Step =>
  (stripe, customer) =>
    stripe.changePrice(customer, priceOf(stripe, plan));
const refund =
  (back = 0, cents?): Step =>
  (stripe, customer) =>
    stripe.refund(stripe.taken(customer)[back], cents);
const dispute: Step = (stripe, customer) => stripe.dispute(stripe.taken(customer)[0]);
const inquiry: Step = (stripe, customer) => stripe.dispute(stripe.taken(customer)[0], 'warning_needs_response');
const escalate: Step = (stripe, customer) => stripe.escalate(stripe.taken(customer)[0]);
const refundFails: Step = (stripe, customer) => stripe.failRefund(stripe.taken(customer)[0]);
const verdict =
  (status): Step =>
  (stripe, customer) =>
    stripe.closeDispute(stripe.taken(customer)[0], status);

/** Each story begins `age` days ago. `days` is how long the membership has left, and `paid` what Stripe keeps. */
const story = (name, age, steps: Step[], plan, days, paid, running) => ({
  name,
  steps: [wait(-age), ...steps],
  ending: { plan, days, paid, running },
});

const monthly = buy('monthly');
const lifetime = buy('lifetime');
const downgrade = [buy('yearly'), wait(10), changeTo('monthly')];
/** Two renewals fail. The later is paid first. */
const arrears = [
  monthly,
  endPeriod('failed'),
  endPeriod('failed'),
  wait(1),
  settle('succeeded'),
  wait(1),
  settle('succeeded'),
];

// prettier-ignore
export const STORIES = [
  story('a purchase', 0, [buy('yearly')], 'yearly', 372, 1000, 1),
  story('a delayed payment that is pending', 1, [buy('monthly', 'pending')], null, null, 0, 1),
  story('a delayed payment that arrives', 4, [buy('lifetime', 'pending'), wait(4), settle('succeeded')], 'lifetime', null, 2500, 0),
  story('a delayed payment that fails', 4, [buy('monthly', 'pending'), wait(4), settle('failed')], null, null, 0, 0),
  story('two renewals', 60, [monthly, endPeriod(), endPeriod()], 'monthly', 37, 300, 1),
  story('a failed renewal, within its grace', 32, [monthly, endPeriod('failed')], 'monthly', 5, 100, 1),
  story('a failed renewal, past its grace', 37, [monthly, endPeriod('failed')], null, null, 100, 1),
  story('a failed renewal that is mended', 40, [monthly, endPeriod('failed'), wait(10), settle('succeeded')], 'monthly', 37, 200, 1),
  story('a renewal paid on its last day', 59, [monthly, endPeriod('failed'), wait(29), cancel, settle('succeeded')], 'monthly', 30, 200, 0),
  story('arrears, and a renewal after them', 90, [...arrears, endPeriod()], 'monthly', 67, 400, 1),
  story('a refund of arrears', 62, [...arrears, refund(1)], 'monthly', 35, 200, 1),
  story('a renewal paid after its period', 70, [monthly, endPeriod('failed'), wait(40), settle('succeeded')], 'monthly', 37, 200, 1),
  story('a cancellation', 10, [monthly, renews(false)], 'monthly', 20, 100, 1),
  story('a cancellation taken back', 10, [monthly, renews(false), renews(true)], 'monthly', 27, 100, 1),
  story('a cancellation that takes effect', 30, [monthly, renews(false), endPeriod()], null, null, 100, 0),
  story('a change of plan', 5, [monthly, wait(5), changeTo('yearly')], 'yearly', 372, 1000, 1),
  story('a change to monthly, renewed from credit', 40, [...downgrade, endPeriod()], 'monthly', 37, 1000, 1),
  story('a refund of the payment that left a credit', 10, [...downgrade, refund()], null, null, 0, 0),
  story('a refund', 1, [monthly, refund()], null, null, 0, 0),
  story('a partial refund', 1, [lifetime, refund(0, 500)], 'lifetime', null, 2000, 0),
  story('a refund of an older invoice', 30, [monthly, endPeriod(), refund(1)], 'monthly', 37, 100, 1),
  story('a refund of a renewal', 31, [monthly, endPeriod(), refund()], null, null, 100, 0),
  story('a refund that fails', 1, [lifetime, refund(), refundFails], 'lifetime', null, 2500, 0),
  story('an open inquiry', 1, [monthly, inquiry], 'monthly', 36, 100, 1),
  story('an inquiry that is closed', 1, [lifetime, inquiry, verdict('warning_closed')], 'lifetime', null, 2500, 0),
  story('an inquiry that becomes a chargeback', 1, [lifetime, inquiry, escalate], null, null, 2500, 0),
  story('an open dispute', 1, [lifetime, dispute], null, null, 2500, 0),
  story('a dispute won', 1, [monthly, dispute, verdict('won')], 'monthly', 36, 100, 1),
  story('a dispute lost', 1, [monthly, dispute, verdict('lost')], null, null, 100, 0),
  story('a lifetime after a subscription', 3, [monthly, wait(3), lifetime], 'lifetime', null, 2600, 0),
  story('a subscription after a lifetime', 1, [lifetime, wait(1), monthly], 'lifetime', null, 2500, 0),
  story('two lifetimes', 0, [lifetime, lifetime], 'lifetime', null, 2500, 0),
  story('two subscriptions', 1, [monthly, wait(1), buy('yearly')], 'monthly', 36, 100, 1),
  story('a subscription after one that was ended early', 2, [buy('yearly'), wait(1), cancel, wait(1), buy('yearly')], 'yearly', 372, 2000, 1),
  story('other products', 0, [buyOther('subscription'), buyOther('payment')], null, null, 10_000, 1),
  story('another product beside a subscription', 1, [monthly, wait(1), buyOther('subscription')], 'monthly', 36, 5100, 2),
  story('a delayed payment that another overtakes', 3, [buy('monthly', 'pending'), wait(1), buy('yearly'), wait(2), settle('succeeded')], 'yearly', 370, 1000, 1),
];

/** How a story has ended, in the shape of its `ending`. */
export function endingOf(stripe: Account, customer, membership) {
  const until = membership?.until ? new Date(membership.until).getTime() : null;
  return {
    plan: membership?.plan ?? null,
    days: until && (until / 1000 - stripe.now()) / DAY_SECONDS,
    paid: stripe.netPaid(customer),
    running: stripe.running(customer).length,
  };
}
