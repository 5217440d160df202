import fc from 'fast-check';
import { decide } from '../src/domain/decide';
import { describe as sentenceFor } from '../src/domain/describe';
import { stripeActionsFor } from '../src/domain/stripe-actions';
import { evolve, NEWCOMER } from '../src/domain/member';
import { membershipOf } from '../src/domain/membership';
import { EVENT_TYPES, PRODUCT } from '../src/stripe/catalogue';
import { toFacts } from '../src/stripe/translate';
import { Account } from './fake-stripe/account';
import { answer } from './fake-stripe/api';
import { DAY_SECONDS } from './fake-stripe/objects';
import { buy, endingOf, STORIES } from './stories';

const NOW = Date.parse('2027-03-01');

/** The rules and Stripe's objects, with no server between them. */
class Customer {
  stripe = new Account(() => NOW);
  id = this.stripe.add('customer', 'cus', {}).id;
  member = NEWCOMER;
  events = [];
  /** The webhooks that Stripe has sent, and those of them that have yet to arrive. */
  sent = [];
  onTheWay = [];

  constructor() {
    const price = (lookup_key, unit_amount, recurring?) =>
      this.stripe.add('price', 'price', { product: PRODUCT.id, lookup_key, unit_amount, recurring });
    price('monthly', 100, { interval: 'month' });
    price('yearly', 1000, { interval: 'year' });
    price('lifetime', 2500);
    this.stripe.onEvent = (event) => {
      if (EVENT_TYPES.includes(event.type)) for (const list of [this.sent, this.onTheWay]) list.push(event);
    };
  }

  order(order) {
    const events = decide(this.member, { ...order, now: this.stripe.now(this.id) * 1000 });
    expect(events).not.toHaveProperty('refused');
    this.events.push(...events);
    this.member = events.reduce(evolve, this.member);
  }

  record() {
    const form = { status: 'all', expand: ['data.payments', 'data.latest_charge.refunds'] };
    const paths = ['checkout/sessions', 'subscriptions', 'invoices', 'payment_intents', 'disputes'];
    const [sessions, subscriptions, invoices, intents, disputes] = paths.map(
      (path) => answer(this.stripe, 'GET', `/v1/${path}`, form).data,
    );
    const facts = toFacts({ sessions, subscriptions, invoices, intents, disputes });
    this.order({ type: 'RecordFacts', facts });
    return facts;
  }

  reconcile() {
    const facts = this.record();
    const { cancel, refund } = stripeActionsFor(this.member, facts);
    for (const { id } of cancel) this.stripe.cancel(this.stripe.get(id));
    for (const { intent } of refund) this.stripe.refund(this.stripe.get(intent));
    const after = this.record();
    expect(stripeActionsFor(this.member, after)).toEqual({ cancel: [], refund: [] });
  }

  /** A repeat is processed again, as it is when a crash loses the note that it was done. */
  deliver({ pick, repeat }) {
    const from = repeat ? this.sent : this.onTheWay;
    const event = from[pick % from.length];
    if (!event) return;
    if (!repeat) this.onTheWay.splice(pick % from.length, 1);
    const { object } = event.data;
    if ((object.customer ?? this.stripe.get(object.charge).customer) === this.id) this.reconcile();
  }

  /** Only webhooks prompt a look at Stripe. Each arrives in the end, and so do those that our own actions cause. */
  live(steps, schedule) {
    for (const [index, step] of steps.entries()) {
      step(this.stripe, this.id);
      for (const delivery of schedule[index]) this.deliver(delivery);
    }
    while (this.onTheWay.length > 0) this.deliver({ pick: this.onTheWay.length - 1, repeat: false });
    return this;
  }
}

/** Each webhook arrives once, before the next thing happens, so none can stand in for one that is not sent. */
const promptly = (steps) => steps.map(() => Array(8).fill({ pick: 0, repeat: false }));
const deliveries = fc.array(fc.record({ pick: fc.nat(), repeat: fc.boolean() }), { maxLength: 5 });

test.each(STORIES)('$name ends the same, in any order and with any repeats of its webhooks', ({ steps, ending }) => {
  fc.assert(
    fc.property(fc.tuple(...steps.map(() => deliveries)), (schedule) => {
      const { stripe, id, member } = new Customer().live(steps, schedule);
      expect(endingOf(stripe, id, membershipOf(member, NOW))).toEqual(ending);
    }),
    { seed: 5, numRuns: 30, examples: [[promptly(steps)]] },
  );
});

test.each(['yearly', 'lifetime'])('a %s membership that is revoked in a dispute does not come back', (plan) => {
  const customer = new Customer();
  const { stripe, id } = customer;
  buy(plan)(stripe, id);
  stripe.dispute(stripe.taken(id)[0]);
  customer.reconcile();
  customer.order({ type: 'Revoke' });
  stripe.closeDispute(stripe.taken(id)[0], 'won');
  customer.reconcile();
  expect(membershipOf(customer.member, NOW)).toBeNull();
});

test('of the renewals that a restore has lost, an erasure refunds only the one that is not used up', () => {
  const customer = new Customer();
  const { stripe, id } = customer;
  buy('monthly')(stripe, id);
  customer.reconcile();
  for (let month = 0; month < 3; month++) stripe.endPeriod(id);
  stripe.travel(id, DAY_SECONDS);
  customer.order({ type: 'Erase' });
  customer.reconcile();
  expect(stripe.taken(id).map(({ latest_charge }) => stripe.get(latest_charge).refunded)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('a timeline tells its story once, in plain words', () => {
  const { steps } = STORIES.find(({ name }) => name === 'a dispute lost');
  expect(new Customer().live(steps, promptly(steps)).events.map(sentenceFor)).toEqual([
    'Subscribed monthly, at $1.00',
    'Paid $1.00 for membership until 30 March 2027, 00:00 UTC',
    'Is now a member until 6 April 2027, 00:00 UTC',
    'A monthly payment of $1.00 was disputed',
    'The membership ended',
    'The bank took back a disputed monthly payment of $1.00',
    'The monthly subscription ended',
  ]);
});
