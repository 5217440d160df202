import { hasAccount, type ServiceContext } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import type Stripe from 'stripe';
import { z } from 'zod';
import type { Members } from '../members';
import { withLease, setDue } from '../records/payers';
import { customers, payers } from '../schema';
import { PLAYER_KEY, REVOKED_KEY } from '../stripe/catalogue';
import { PAGE } from '../stripe/client';

/** A customer of ours may be unknown here, as after a restore. Stripe's metadata then says whose it is. */
export async function adopt(context: ServiceContext, members: Members, { id, metadata }: Stripe.Customer) {
  const playerId = z.uuid().safeParse(metadata[PLAYER_KEY]).data;
  if (!playerId) return null;
  const isOurs = (await hasAccount(context, playerId)) || (await members.load(playerId)).erased;
  const status = isOurs ? 'present' : 'stray';
  await context.db
    .insert(customers)
    .values({ id, playerId, status })
    .onConflictDoUpdate({ target: customers.id, set: { status } });
  return isOurs ? playerId : null;
}

/** Has those reconciled whose purchase or revocation a restore may have lost, and whom no recent event names. */
export async function adoptAll(context: ServiceContext, members: Members, stripe: Stripe): Promise<void> {
  const { db, clock, background } = context;
  const rows = await db
    .select({ id: customers.id })
    .from(customers)
    .innerJoin(payers, eq(payers.playerId, customers.playerId));
  const known = new Set(rows.map(({ id }) => id));
  for await (const customer of stripe.customers.list(PAGE)) {
    if (background.signal.aborted) return;
    const mayBeLost = !known.has(customer.id) || Boolean(customer.metadata[REVOKED_KEY]);
    const playerId = mayBeLost && (await adopt(context, members, customer));
    if (playerId) await withLease(db, playerId, clock(), () => setDue(db, playerId, clock()));
  }
}
