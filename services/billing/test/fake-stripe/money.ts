import { Objects, StripeFault } from './objects';

export type Outcome = 'succeeded' | 'pending' | 'failed';

const INTENT_STATUS = { succeeded: 'succeeded', pending: 'processing', failed: 'requires_payment_method' };

/** Charges, refunds and disputes. */
export class Money extends Objects {
  protected charge(intent, outcome: Outcome) {
    const { id, customer, amount } = intent;
    const fields = { customer, amount, payment_intent: id, amount_refunded: 0, refunded: false, disputed: false };
    intent.latest_charge = this.add('charge', 'ch', { ...fields, status: outcome }).id;
    intent.status = INTENT_STATUS[outcome];
    return intent;
  }

  /** The payment intents that took a customer's money, newest first. */
  taken(customer) {
    return this.all('payment_intent', { customer, status: 'succeeded' });
  }

  /** What a customer has paid and not had back, in cents. */
  netPaid(customer) {
    const charges = this.all('charge', { customer, status: 'succeeded' });
    return charges.reduce((sum, { amount, amount_refunded }) => sum + amount - amount_refunded, 0);
  }

  refund(intent, amount?) {
    const charge = this.get(intent.latest_charge);
    if (charge.refunded) throw new StripeFault(400, 'The charge has already been refunded.', 'charge_already_refunded');
    const refunded = amount ?? charge.amount - charge.amount_refunded;
    charge.amount_refunded += refunded;
    charge.refunded = charge.amount_refunded === charge.amount;
    this.emit('charge.refunded', charge);
    return this.add('refund', 're', { charge: charge.id, amount: refunded, status: 'succeeded' });
  }

  /** The payer's bank sends the latest refund back, as when the card's account is closed. */
  failRefund(intent) {
    const charge = this.get(intent.latest_charge);
    const [refund] = this.all('refund', { charge: charge.id });
    Object.assign(charge, { amount_refunded: charge.amount_refunded - refund.amount, refunded: false });
    this.emit('refund.failed', Object.assign(refund, { status: 'failed' }));
  }

  /** As at Stripe, a dispute names no customer. One whose status begins `warning_` is an inquiry. */
  dispute({ id, amount, latest_charge: charge }, status = 'needs_response') {
    this.get(charge).disputed = true;
    this.emit('charge.dispute.created', this.add('dispute', 'dp', { charge, amount, payment_intent: id, status }));
  }

  /** An inquiry becomes a chargeback. */
  escalate(intent) {
    const [dispute] = this.all('dispute', { payment_intent: intent.id });
    dispute.status = 'needs_response';
    for (const type of ['updated', 'funds_withdrawn']) this.emit(`charge.dispute.${type}`, dispute);
  }

  closeDispute(intent, status: 'won' | 'lost' | 'warning_closed') {
    const [dispute] = this.all('dispute', { payment_intent: intent.id });
    this.emit('charge.dispute.closed', Object.assign(dispute, { status }));
  }
}
