import type { ServiceContext } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import type { Members } from '../members';
import { customersOf } from '../records/customers';
import { withLease, isPayer, setDue } from '../records/payers';
import { erasePayloads } from '../records/webhooks';
import { customers } from '../schema';

/**
 * Erases a person here, without waiting for Stripe. Reconciliation then cancels, refunds and deletes there.
 * The tombstone comes first: a checkout that begins meanwhile either sees it, or has made them a payer by now.
 */
export async function erase({ db, clock }: ServiceContext, members: Members, playerId: string): Promise<void> {
  await members.execute(playerId, { type: 'Erase' });
  if (!(await isPayer(db, playerId)) && (await customersOf(db, playerId)).length === 0) return;
  await withLease(db, playerId, clock(), async () => {
    await erasePayloads(db, playerId);
    await db.update(customers).set({ email: null }).where(eq(customers.playerId, playerId));
    await setDue(db, playerId, clock());
  });
}
