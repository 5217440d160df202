import { earliest, repeatWhenDue, type ServiceContext } from '@chessdrills/runtime';
import { eq, inArray, lte, sql } from 'drizzle-orm';
import type Stripe from 'stripe';
import type { Members } from '../members';
import { adopt } from '../payments/adopt';
import type { Payments } from '../payments/payments';
import { customers, webhooks } from '../schema';
import { PLAYER_KEY } from '../stripe/catalogue';
import { idOf, unlessMissing } from '../stripe/client';
import { findCustomer } from '../stripe/read-customer';
import { causeOf, retrySeconds } from './retries';

const CHECK_MILLIS = 250;
const BATCH = 200;

type Webhook = typeof webhooks.$inferSelect;

/** Reconciles the player whom each stored event concerns. Nothing else in it is believed, so order cannot matter. */
export function processWebhooks(context: ServiceContext, members: Members, { stripe, reconciler }: Payments): void {
  const { db, logger } = context;

  async function customerByCharge({ id, payload }: Webhook): Promise<string | null> {
    const object = payload ? (JSON.parse(payload) as Stripe.Event).data.object : undefined;
    const chargeId = (object?.object === 'dispute' || object?.object === 'refund') && idOf(object.charge);
    const customerId = chargeId ? idOf((await unlessMissing(stripe.charges.retrieve(chargeId)))?.customer) : null;
    await db.update(webhooks).set({ customerId }).where(eq(webhooks.id, id));
    return customerId;
  }

  async function playerOf(id: string): Promise<string | null> {
    const [known] = await db.select().from(customers).where(eq(customers.id, id));
    if (known && known.status !== 'stray') return known.playerId;
    const customer = await findCustomer(stripe, id);
    if (known && !customer?.metadata[PLAYER_KEY]) await db.delete(customers).where(eq(customers.id, id));
    return customer ? adopt(context, members, customer) : null;
  }

  async function processTogether(first: Webhook, ids: string[]): Promise<void> {
    const update = db.update(webhooks);
    try {
      const customerId = first.customerId ?? (await customerByCharge(first));
      const playerId = customerId && (await playerOf(customerId));
      const isKept = playerId && !(await reconciler.reconcile(playerId)).erased;
      await update
        .set({ retryAt: null, failure: null, ...(!isKept && { payload: null }) })
        .where(inArray(webhooks.id, ids));
    } catch (err) {
      if (first.failures === 0) logger.warn({ err, event: first.id }, 'A Stripe event will be tried again');
      const retryAt = sql`now() + make_interval(secs => ${retrySeconds(first.failures)})`;
      await update
        .set({ retryAt, failures: first.failures + 1, failure: causeOf(err) })
        .where(inArray(webhooks.id, ids));
    }
  }

  repeatWhenDue(context, 'process webhooks', { tables: [webhooks], pauseMillis: CHECK_MILLIS }, async (signal) => {
    const due = await db
      .select()
      .from(webhooks)
      .where(lte(webhooks.retryAt, sql`now()`))
      .orderBy(webhooks.retryAt)
      .limit(BATCH);
    // A purchase sends several events at once, and one look at its customer answers them all.
    const subjectOf = ({ customerId, id }: Webhook) => customerId ?? id;
    for (const [subject, first] of new Map(due.map((webhook) => [subjectOf(webhook), webhook]))) {
      if (signal.aborted) return;
      await processTogether(
        first,
        due.filter((webhook) => subjectOf(webhook) === subject).map(({ id }) => id),
      );
    }
    // Retries go by the database's clock, so it looks again for as long as one is waiting.
    return (await earliest(db, webhooks.retryAt)) && 0;
  });
}
