import type { Db } from '@chessdrills/runtime';
import { eq, inArray } from 'drizzle-orm';
import type Stripe from 'stripe';
import { customers, webhooks } from '../schema';

/** A dispute names no customer, and a refund may not. Processing finds it. */
function customerIn({ data: { object } }: Stripe.Event): string | null {
  if (object.object === 'customer') return object.id;
  return 'customer' in object && typeof object.customer === 'string' ? object.customer : null;
}

/** Stores an event once, however often and by whichever way it comes. */
export async function storeEvent(db: Db, event: Stripe.Event, receivedAt: number, by: 'webhook' | 'reconciliation') {
  const { id, type } = event;
  const missed = by === 'reconciliation';
  const row = { id, type, customerId: customerIn(event), payload: JSON.stringify(event), receivedAt, missed };
  const insert = db.insert(webhooks).values(row);
  await (missed ? insert.onConflictDoNothing() : insert.onConflictDoUpdate({ target: webhooks.id, set: { missed } }));
}

export function webhooksOf(db: Db, playerId: string) {
  const own = db.select({ id: customers.id }).from(customers).where(eq(customers.playerId, playerId));
  return inArray(webhooks.customerId, own);
}

export async function erasePayloads(db: Db, playerId: string): Promise<void> {
  await db.update(webhooks).set({ payload: null }).where(webhooksOf(db, playerId));
}
