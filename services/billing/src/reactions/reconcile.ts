import { DAY_MILLIS, earliest, repeatWhenDue } from '@chessdrills/runtime';
import { and, eq, isNull, lt, lte } from 'drizzle-orm';
import { PAID_PLANS } from '../domain/plans';
import type { Members } from '../members';
import { adoptAll } from '../payments/adopt';
import type { Payments } from '../payments/payments';
import { storeEvent } from '../records/webhooks';
import { payers, webhooks } from '../schema';
import { membershipMode, type BillingContext } from '../settings';
import { EVENT_TYPES, findPrice } from '../stripe/catalogue';
import { PAGE } from '../stripe/client';
import { causeOf, retrySeconds } from './retries';

const CHECK_MILLIS = 1_000;
const BATCH = 20;
const SWEEP_MILLIS = 10 * 60_000;
const RETRY_MILLIS = 60_000;
/** How far back Stripe lists its events. */
const LISTED_MILLIS = 30 * DAY_MILLIS;
const KEPT_MILLIS = LISTED_MILLIS + 5 * DAY_MILLIS;

/** Reconciles each payer whose time has come: at a renewal, after a revocation or an erasure, and now and then. */
export function reconcileDuePayers(context: BillingContext, { reconciler }: Payments): void {
  const { db, clock, logger } = context;
  repeatWhenDue(context, 'reconcile payers', { tables: [payers], pauseMillis: CHECK_MILLIS }, async (signal) => {
    const due = await db.select().from(payers).where(lte(payers.dueAt, clock())).orderBy(payers.dueAt).limit(BATCH);
    for (const { playerId, failures } of due) {
      if (signal.aborted) return;
      await reconciler.reconcile(playerId).catch(async (err: unknown) => {
        if (failures === 0) logger.warn({ err, playerId }, 'A reconciliation will be tried again');
        await db
          .update(payers)
          .set({ dueAt: clock() + retrySeconds(failures) * 1_000, failures: failures + 1, failure: causeOf(err) })
          .where(eq(payers.playerId, playerId));
      });
    }
    return earliest(db, payers.dueAt);
  });
}

/** Fetches the events whose webhooks never came. A start also looks at every customer, which mends a restore. */
export function sweepMissedEvents(context: BillingContext, members: Members, payments: Payments): void {
  const { db, clock, config, logger } = context;
  const { stripe } = payments;
  let since = clock() - LISTED_MILLIS;
  let dueAt = 0;
  let adopted = false;
  let unchecked = membershipMode(config) === 'stripe' ? [...PAID_PLANS] : [];

  async function sweep(now: number, signal: AbortSignal): Promise<void> {
    const created = { gte: Math.floor(since / 1_000) };
    for await (const event of stripe.events.list({ types: EVENT_TYPES, created, ...PAGE })) {
      if (signal.aborted) return;
      await storeEvent(db, event, now, 'reconciliation');
    }
    // Sweeps overlap, as Stripe's clock is not ours.
    since = now - SWEEP_MILLIS;
    await db.delete(webhooks).where(and(isNull(webhooks.retryAt), lt(webhooks.receivedAt, now - KEPT_MILLIS)));
  }

  async function checkPrices(): Promise<void> {
    const prices = await Promise.all(unchecked.map((plan) => findPrice(stripe, plan, config)));
    unchecked = unchecked.filter((_plan, index) => !prices[index]);
    if (unchecked.length > 0)
      throw new Error(`It has no ${unchecked.join(' or ')} price. Run "chessdrills stripe setup".`);
  }

  repeatWhenDue(context, 'sweep Stripe', { tables: [], pauseMillis: CHECK_MILLIS }, async (signal) => {
    const now = clock();
    if (now < dueAt) return dueAt;
    try {
      await sweep(now, signal);
      if (!adopted) await adoptAll(context, members, stripe);
      adopted = true;
      await checkPrices();
      payments.fault = undefined;
      dueAt = now + SWEEP_MILLIS;
    } catch (err) {
      if (!payments.fault) logger.warn({ err }, 'The Stripe account could not be checked');
      payments.fault = causeOf(err);
      dueAt = now + RETRY_MILLIS;
    }
    return dueAt;
  });
}
