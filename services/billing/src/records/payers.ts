import { Refusal, type Db } from '@chessdrills/runtime';
import { and, eq, isNull, lte, sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { payers } from '../schema';

const WAIT_MILLIS = 8_000;
const POLL_MILLIS = 50;

function busy(): Refusal {
  return new Refusal('ABORTED', 'BUSY', 'Another change to this membership is under way. Try again in a moment.');
}

export async function isPayer(db: Db, playerId: string): Promise<boolean> {
  return (await db.$count(payers, eq(payers.playerId, playerId))) > 0;
}

/**
 * Lets one caller at a time, on any replica, act at Stripe for a player. A lease, as no transaction may wait for Stripe.
 * Work that outlasts its lease fails, so that nothing it made is handed out.
 */
export async function withLease<T>(db: Db, playerId: string, now: number, work: () => Promise<T>): Promise<T> {
  const lease = { leaseHolder: randomUUID(), leaseEnd: sql`now() + interval '1 minute'` };
  const take = () =>
    db
      .insert(payers)
      .values({ playerId, dueAt: now, ...lease })
      .onConflictDoUpdate({ target: payers.playerId, set: lease, setWhere: lte(payers.leaseEnd, sql`now()`) })
      .returning();
  async function release(): Promise<boolean> {
    const held = await db
      .update(payers)
      .set({ leaseHolder: null, leaseEnd: new Date(0) })
      .where(and(eq(payers.playerId, playerId), eq(payers.leaseHolder, lease.leaseHolder)))
      .returning();
    if (held.length > 0) return true;
    // The work may have recorded old facts over newer ones.
    // The lease is taken again, as its present holder could put the check off.
    const makeDue = () => setDue(db, playerId, now);
    await makeDue();
    await withLease(db, playerId, now, makeDue);
    return false;
  }

  const deadline = performance.now() + WAIT_MILLIS;
  while ((await take()).length === 0) {
    if (performance.now() > deadline) throw busy();
    await setTimeout(POLL_MILLIS);
  }
  const result = await work().catch(async (error: unknown) => {
    await release();
    throw error;
  });
  if (!(await release())) throw busy();
  return result;
}

/** Has reconciliation look at a player then. Call it while holding their lease. */
export async function setDue(db: Db, playerId: string, dueAt: number): Promise<void> {
  await db.update(payers).set({ dueAt }).where(eq(payers.playerId, playerId));
}

export async function markReconciled(db: Db, playerId: string, dueAt: number): Promise<void> {
  await db.update(payers).set({ dueAt, failures: 0, failure: null }).where(eq(payers.playerId, playerId));
}

/** Whoever has taken the lease meanwhile keeps the row, and reconciliation comes back to it. */
export async function removePayer(db: Db, playerId: string): Promise<void> {
  await db.delete(payers).where(and(eq(payers.playerId, playerId), isNull(payers.leaseHolder)));
}
