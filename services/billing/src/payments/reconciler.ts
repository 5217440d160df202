import { Refusal, type ServiceContext } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import type Stripe from 'stripe';
import { awaitsMoney, stripeActionsFor, nextCheck, revocationsToNote } from '../domain/stripe-actions';
import type { Facts } from '../domain/facts';
import type { Member } from '../domain/member';
import { obstacleTo } from '../domain/status';
import type { Members } from '../members';
import { customersOf } from '../records/customers';
import { withLease, markReconciled, removePayer, setDue } from '../records/payers';
import { erasePayloads } from '../records/webhooks';
import { customers } from '../schema';
import { PLAYER_KEY, REVOKED_KEY } from '../stripe/catalogue';
import { readCustomer, type FetchedCustomer } from '../stripe/read-customer';

export interface Reconciliation {
  member: Member;
  facts: Facts;
  customers: FetchedCustomer[];
  /** Why a cancellation or a refund is still to be made. The facts are recorded, and the player is due again. */
  unfinished?: Error;
}

function stillToDo(): Refusal {
  return new Refusal('ABORTED', 'BUSY', 'A cancellation or a refund is still to be made. It will be tried again.');
}

/** Brings a player's stream level with Stripe, and Stripe level with the rules. Every prompt to do so ends here. */
export class Reconciler {
  constructor(
    private readonly context: ServiceContext,
    private readonly stripe: Stripe,
    private readonly members: Members,
  ) {}

  async reconcile(playerId: string): Promise<Member> {
    const { member, unfinished } = await this.refresh(playerId);
    if (unfinished) throw unfinished;
    return member;
  }

  /** For a player, who is not held up by a refund that Stripe refuses. */
  async refresh(playerId: string): Promise<Reconciliation> {
    const { db, clock } = this.context;
    const { isOver, ...result } = await withLease(db, playerId, clock(), async () => {
      const reading = await this.reconcileUnderLease(playerId);
      if (reading.unfinished) return { ...reading, isOver: false };
      const isOver = reading.member.erased && !awaitsMoney(reading.facts);
      if (isOver) await this.forget(playerId, reading);
      else await markReconciled(db, playerId, nextCheck(reading.facts, clock()));
      return { ...reading, isOver };
    });
    if (isOver) await removePayer(db, playerId);
    return result;
  }

  async reconcileUnderLease(playerId: string): Promise<Reconciliation> {
    const first = await this.read(playerId);
    const tasks = this.tasksFor(first);
    if (tasks.length === 0) return first;
    // A refund that fails must not leave a subscription running, nor the other way round.
    const outcomes = await Promise.allSettled(tasks.map((task) => task()));
    const second = await this.read(playerId);
    if (this.tasksFor(second).length === 0) return second;
    await setDue(this.context.db, playerId, this.context.clock());
    const failure = outcomes.find((outcome) => outcome.status === 'rejected')?.reason as Error | undefined;
    return { ...second, unfinished: failure ?? stillToDo() };
  }

  private async read(playerId: string): Promise<Reconciliation> {
    const { db } = this.context;
    const { erased } = await this.members.load(playerId);
    const found: FetchedCustomer[] = [];
    for (const { id } of await customersOf(db, playerId)) {
      const customer = await readCustomer(this.stripe, id);
      if (customer) found.push(customer);
      const email = erased ? null : (customer?.email ?? null);
      await db
        .update(customers)
        .set({ status: customer ? 'present' : 'missing', email, notices: customer?.notices ?? [] })
        .where(eq(customers.id, id));
    }
    const facts = {
      subscriptions: found.flatMap(({ subscriptions }) => subscriptions),
      payments: found.flatMap(({ payments }) => payments),
    };
    const revoked = found.flatMap((customer) => customer.revoked);
    const member = await this.members.execute(playerId, { type: 'RecordFacts', facts, revoked });
    // An erased stream records nothing more.
    return { member: { ...member, revoked: [...new Set([...member.revoked, ...revoked])] }, facts, customers: found };
  }

  private tasksFor({ member, facts, customers }: Reconciliation): (() => Promise<unknown>)[] {
    const { checkout, subscriptions, refunds } = this.stripe;
    const { cancel, refund } = stripeActionsFor(member, facts);
    const needsNothing = member.erased || obstacleTo('lifetime', member, this.context.clock()) === 'MEMBER_FOR_GOOD';
    const close = needsNothing ? customers.flatMap(({ openCheckouts }) => openCheckouts) : [];
    // A refund that the bank has sent back would only fail again.
    const unrefundable = customers.flatMap(({ notices }) => notices).filter(({ kind }) => kind === 'refund-failed');
    return [
      ...close.map(
        ({ id }) =>
          () =>
            checkout.sessions.expire(id),
      ),
      ...cancel.map(
        ({ id }) =>
          () =>
            subscriptions.cancel(id),
      ),
      // Stripe never refunds more than was paid, so a repeat is harmless.
      ...refund
        .filter(({ intent }) => !unrefundable.some((notice) => notice.intent === intent))
        .map(
          ({ intent }) =>
            () =>
              refunds.create({ payment_intent: intent ?? undefined }),
        ),
      ...customers.flatMap((customer) => this.noteRevocations(customer, member)),
    ];
  }

  private noteRevocations(customer: FetchedCustomer, member: Member): (() => Promise<unknown>)[] {
    const ids = revocationsToNote(customer, member);
    if (member.erased || ids.every((id) => customer.revoked.includes(id))) return [];
    return [() => this.stripe.customers.update(customer.id, { metadata: { [REVOKED_KEY]: ids.join(' ') } })];
  }

  /** Deleting a customer removes their cards. Stripe keeps the invoices. It would also cancel all their subscriptions. */
  private async forget(playerId: string, reading: Reconciliation): Promise<void> {
    const { db } = this.context;
    for (const { id, shared } of reading.customers) {
      if (shared) await this.stripe.customers.update(id, { metadata: { [PLAYER_KEY]: '', [REVOKED_KEY]: '' } });
      else await this.stripe.customers.del(id);
    }
    await erasePayloads(db, playerId);
    await db.delete(customers).where(eq(customers.playerId, playerId));
  }
}
