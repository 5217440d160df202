import { byPeriod, inOrder, isRunning, type Facts, type Payment, type Subscription } from './facts';
import type { Member } from './member';
import { goodPayments, lastTaken } from './membership';
import { DAY } from './plans';

/** What must be done at Stripe. It follows from the facts alone, so a crash can only delay it. */
export interface StripeActions {
  cancel: Subscription[];
  refund: Payment[];
}

/** Whether `later` bought time that `earlier` had already paid for. A lifetime may follow a subscription. */
function repeats(later: Payment, earlier: Payment, subscriptions: Subscription[]): boolean {
  if (earlier.until === null) return later.until === null || later.time > earlier.time;
  if (later.until === null || later.subscription === earlier.subscription) return false;
  // Buying again after a subscription has ended is no accident: it may follow a revocation that a restore has lost.
  const ended = subscriptions.find((one) => one.id === earlier.subscription && !isRunning(one));
  if (ended && (ended.endedAt ?? 0) <= later.time) return false;
  return later.since < earlier.until && earlier.since < later.until;
}

function splitDuplicates(payments: Payment[], { subscriptions }: Facts): { kept: Payment[]; duplicates: Payment[] } {
  const kept: Payment[] = [];
  const duplicates: Payment[] = [];
  for (const payment of payments) {
    (kept.some((earlier) => repeats(payment, earlier, subscriptions)) ? duplicates : kept).push(payment);
  }
  return { kept, duplicates };
}

/** Its payer has had their money back, or its first payment failed. Left running, it would bar a new one. */
function isSpoilt(subscription: Subscription, payments: Payment[], duplicates: Payment[]): boolean {
  const own = byPeriod(payments, subscription.id);
  const last = lastTaken(own);
  if (!last) return own.length > 0 && own.every(({ status }) => status === 'failed');
  return last.status === 'refunded' || duplicates.includes(last) || own.some(({ status }) => status === 'reversed');
}

/** The one subscription that may go on: that which was last paid for, or else the oldest. */
function subscriptionToKeep(member: Member, kept: Payment[], duplicates: Payment[]): Subscription | undefined {
  if (kept.some(({ plan }) => plan === 'lifetime')) return undefined;
  const paidAt = ({ id }: Subscription) => kept.filter(({ subscription }) => subscription === id).at(-1)?.time ?? 0;
  return member.subscriptions
    .filter((one) => isRunning(one) && !member.revoked.includes(one.id) && !isSpoilt(one, member.payments, duplicates))
    .sort((a, b) => paidAt(b) - paidAt(a) || a.since - b.since || (a.id < b.id ? -1 : 1))[0];
}

const tookMoney = ({ intent, cents }: Payment) => intent !== null && cents > 0;

/** An erased stream takes no more events. It may also lack old payments, as after a restore, whose time was used. */
function afterErasure(member: Member, erasedAt: number, facts: Facts): StripeActions {
  const paid = goodPayments({ payments: facts.payments, revoked: member.revoked });
  const { duplicates } = splitDuplicates(paid, facts);
  const boughtNothing = ({ id, time, until }: Payment) => {
    const status = member.payments.find((known) => known.id === id)?.status;
    if (status && status !== 'failed') return status === 'pending';
    return Math.max(time, until ?? Infinity) > erasedAt;
  };
  return {
    cancel: facts.subscriptions.filter(isRunning),
    refund: paid.filter((payment) => tookMoney(payment) && (duplicates.includes(payment) || boughtNothing(payment))),
  };
}

/** `member` has had the facts recorded, unless erased. */
export function stripeActionsFor(member: Member, facts: Facts): StripeActions {
  if (member.erased) return afterErasure(member, member.erased.time, facts);
  const { kept, duplicates } = splitDuplicates(goodPayments(member), member);
  const keep = subscriptionToKeep(member, kept, duplicates);
  return {
    cancel: member.subscriptions.filter((one) => isRunning(one) && one !== keep),
    refund: duplicates.filter(tookMoney),
  };
}

/** As many of Stripe's ids as fit in the 500 characters of a metadata value. */
const MOST_NOTED = 15;

/** The revoked payments to note at Stripe: those that would last longest if a restore brought them back. */
export function revocationsToNote({ payments }: Facts, { revoked }: Member): string[] {
  return inOrder(payments)
    .filter(({ id }) => revoked.includes(id))
    .sort((a, b) => (a.until ?? Number.MAX_VALUE) - (b.until ?? Number.MAX_VALUE))
    .slice(-MOST_NOTED)
    .map(({ id }) => id);
}

/** Stripe charges a renewal about an hour into its period. */
const RENEWAL_TAKES = 2 * 60 * 60_000;

export function awaitsMoney({ payments }: Facts): boolean {
  return payments.some(({ status }) => status === 'pending');
}

/** When to ask Stripe about a player again, even if it has sent nothing. */
export function nextCheck(facts: Facts, now: number): number {
  const renewals = facts.subscriptions.filter(isRunning).map(({ periodEnd }) => periodEnd + RENEWAL_TAKES);
  const unsettled = awaitsMoney(facts) || facts.subscriptions.some(({ status }) => status === 'overdue');
  return Math.min(now + (unsettled ? DAY : 30 * DAY), ...renewals.map((time) => (time > now ? time : now + DAY)));
}
