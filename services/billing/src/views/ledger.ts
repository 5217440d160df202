import { BillingEvent, type MembershipChanged, type Payment, type Subscription } from '@chessdrills/contracts/billing';
import type { Event } from '@chessdrills/contracts/log';
import { present } from '@chessdrills/contracts/present';
import { PAID_PLAN, PAYMENT_STATUS, PLAN, SUBSCRIPTION_STATUS } from '@chessdrills/contracts/spellings';
import type { Db, View } from '@chessdrills/runtime';
import { eq, sql } from 'drizzle-orm';
import { payments, spells, subscriptions } from '../schema';

async function startSpell(tx: Db, { stream: playerId, version, time }: Event, change: MembershipChanged) {
  const since = present(time).getTime();
  await tx
    .update(spells)
    .set({ until: sql`least(${spells.until}, ${since})`, reviewAt: null, free: null })
    .where(eq(spells.playerId, playerId));
  const { membership, sources } = change;
  if (!membership) return;
  const ends = sources.flatMap(({ endTime }) => endTime?.getTime() ?? []);
  const free = sources.find(({ plan }) => plan === 'PLAN_FREE');
  await tx.insert(spells).values({
    playerId,
    version,
    plan: PLAN.word(membership.plan),
    since,
    until: membership.endTime?.getTime(),
    reviewAt: ends.length > 0 ? Math.min(...ends) : null,
    free: free && (free.endTime ? 'ending' : 'endless'),
  });
}

async function saveSubscription(tx: Db, playerId: string, { id, plan, cents, status, cancelTime }: Subscription) {
  await tx.delete(subscriptions).where(eq(subscriptions.id, id));
  if (status === 'SUBSCRIPTION_STATUS_ENDED') return;
  const words = { plan: PAID_PLAN.word(plan), status: SUBSCRIPTION_STATUS.word(status) };
  await tx.insert(subscriptions).values({ id, playerId, cents, renews: !cancelTime, ...words });
}

async function savePayment(tx: Db, playerId: string, { plan, status, time, ...amounts }: Payment) {
  const words = { plan: PAID_PLAN.word(plan), status: PAYMENT_STATUS.word(status) };
  const row = { ...amounts, ...words, playerId, time: present(time).getTime() };
  await tx.insert(payments).values(row).onConflictDoUpdate({ target: payments.id, set: row });
}

/** What the console counts, and what the clock must look at. */
export const ledgerView: View = {
  name: 'ledger',
  version: 1,
  log: 'billing',
  tables: [spells, subscriptions, payments],
  async apply(tx, events) {
    for (const envelope of events) {
      const { stream } = envelope;
      const { event } = BillingEvent.decode(envelope.payload);
      switch (event?.$case) {
        case 'membershipChanged':
          await startSpell(tx, envelope, event.value);
          break;
        case 'subscriptionChanged':
          await saveSubscription(tx, stream, present(event.value.subscription));
          break;
        case 'paymentChanged':
          await savePayment(tx, stream, present(event.value.payment));
          break;
        case 'memberErased':
          // Their payments stay in the takings, under an id that no longer names anyone.
          await tx.delete(subscriptions).where(eq(subscriptions.playerId, stream));
          break;
        case undefined:
      }
    }
  },
};
