import { Money, type Outcome } from './money';
import { list, PERIOD_SECONDS, StripeFault } from './objects';

const pricing = ({ product }) => ({ price_details: { product } });

/** What buyers, banks and time do to a Stripe account, with the events that Stripe would send. */
export class Account extends Money {
  origin = '';

  openSession({ line_items: [{ price }], ...fields }) {
    const session = this.add('checkout.session', 'cs', { ...fields, price, status: 'open', payment_intent: null });
    return Object.assign(session, { url: `${this.origin}/pay/${session.id}` });
  }

  expireSession(session) {
    if (session.status !== 'open') throw new StripeFault(400, 'Only an open session can be expired.');
    return Object.assign(session, { status: 'expired', url: null });
  }

  pay(session, outcome: Outcome = 'succeeded', email = 'buyer@example.org') {
    if (session.status !== 'open') throw new StripeFault(400, 'This checkout is closed.');
    const { customer, mode } = session;
    const price = this.get(session.price);
    this.get(customer).email ??= email;
    if (mode === 'payment') {
      const intent = this.add('payment_intent', 'pi', { customer, amount: price.unit_amount });
      session.payment_intent = this.charge(intent, outcome).id;
    } else {
      const fields = {
        customer,
        status: 'active',
        cancel_at: null,
        ended_at: null,
        cancel_at_period_end: false,
        items: list([{ price }]),
      };
      const subscription = this.add('subscription', 'sub', fields);
      this.bill(subscription, 'subscription_create', outcome);
      this.emit('customer.subscription.created', subscription);
    }
    Object.assign(session, { status: 'complete', url: null, customer_details: { email } });
    this.emit('checkout.session.completed', session);
  }

  /** Ends the customer's latest payment that was pending, or tries again one that failed. */
  settle(customer, outcome: Outcome) {
    const intent = this.all('payment_intent', { customer }).find(({ status }) => status !== 'succeeded');
    const [invoice] = this.all('invoice', { intent: intent.id });
    if (invoice) return this.collect(invoice, outcome);
    this.charge(intent, outcome);
    const [session] = this.all('checkout.session', { payment_intent: intent.id });
    this.emit(`checkout.session.async_payment_${outcome}`, session);
  }

  /** Moves the customer's clock to the period's end, where the subscription renews or stops. */
  endPeriod(customer, outcome: Outcome = 'succeeded') {
    const subscription = this.latest('subscription', customer);
    this.travel(customer, Math.max(0, subscription.items.data[0].current_period_end - this.now(customer)));
    if (subscription.cancel_at) return this.cancel(subscription);
    this.bill(subscription, 'subscription_cycle', outcome);
    this.emit('customer.subscription.updated', subscription);
  }

  /** As the portal does in flexible billing mode, which leaves `cancel_at_period_end` false. */
  setRenewal(customer, renews) {
    const subscription = this.latest('subscription', customer);
    subscription.cancel_at = renews ? null : subscription.items.data[0].current_period_end;
    this.emit('customer.subscription.updated', subscription);
  }

  /** At once, with a credit for the old price. */
  changePrice(customer, price) {
    const subscription = this.latest('subscription', customer);
    const [item] = subscription.items.data;
    const credit = {
      amount: -item.price.unit_amount,
      pricing: pricing(item.price),
      period: { start: this.now(customer), end: item.current_period_end },
    };
    item.price = price;
    this.bill(subscription, 'subscription_update', 'succeeded', [credit]);
    this.emit('customer.subscription.updated', subscription);
  }

  cancel(subscription) {
    if (subscription.status === 'canceled') throw new StripeFault(404, 'No such subscription.', 'resource_missing');
    Object.assign(subscription, { status: 'canceled', ended_at: this.now(subscription.customer) });
    this.emit('customer.subscription.deleted', subscription);
    return subscription;
  }

  running(customer) {
    return this.all('subscription', { customer }).filter(({ status }) => status !== 'canceled');
  }

  /** Metadata is merged, and an empty value removes its key. */
  annotateCustomer(customer, metadata) {
    const entries = Object.entries({ ...customer.metadata, ...metadata }).filter(([, value]) => value);
    if (entries.some(([, value]) => value.length > 500)) throw new StripeFault(400, 'A metadata value is too long.');
    customer.metadata = Object.fromEntries(entries);
    this.emit('customer.updated', customer);
    return customer;
  }

  deleteCustomer(customer) {
    for (const subscription of this.running(customer.id)) this.cancel(subscription);
    this.emit('customer.deleted', customer);
    return Object.assign(customer, { deleted: true, email: undefined, metadata: undefined });
  }

  private bill(subscription, reason, outcome: Outcome, credits = []) {
    const { id, customer } = subscription;
    const [item] = subscription.items.data;
    const period = {
      start: this.now(customer),
      end: this.now(customer) + PERIOD_SECONDS[item.price.recurring.interval],
    };
    item.current_period_end = period.end;
    const lines = [...credits, { amount: item.price.unit_amount, pricing: pricing(item.price), period }];
    // A negative balance is credit. An invoice that it covers takes no money, and has no payment intent.
    const owed = lines.reduce((sum, line) => sum + line.amount, this.get(customer).balance ?? 0);
    const amount = Math.max(owed, 0);
    this.get(customer).balance = owed - amount;
    const invoice = this.add('invoice', 'in', {
      customer,
      customer_email: this.get(customer).email,
      parent: { subscription_details: { subscription: id } },
      billing_reason: reason,
      lines: list(lines),
      amount_due: amount,
      amount_paid: 0,
      attempted: true,
      status: 'open',
      status_transitions: { paid_at: null },
      intent: amount > 0 ? this.add('payment_intent', 'pi', { customer, amount }).id : null,
    });
    this.collect(invoice, invoice.intent ? outcome : 'succeeded');
  }

  private collect(invoice, outcome: Outcome) {
    if (invoice.intent) this.charge(this.get(invoice.intent), outcome);
    if (outcome === 'pending') return;
    const subscription = this.get(invoice.parent.subscription_details.subscription);
    const paid = outcome === 'succeeded';
    // A subscription stays active when a delayed first payment fails.
    if (subscription.status !== 'canceled' && invoice.billing_reason === 'subscription_cycle') {
      subscription.status = paid ? 'active' : 'past_due';
    }
    if (paid) {
      const status_transitions = { paid_at: this.now(invoice.customer) };
      Object.assign(invoice, { status: 'paid', amount_paid: invoice.amount_due, status_transitions });
    }
    this.emit(paid ? 'invoice.paid' : 'invoice.payment_failed', invoice);
  }
}
