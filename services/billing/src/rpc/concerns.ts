import { DAY_MILLIS, type Db } from '@chessdrills/runtime';
import { and, count, eq, gt, isNotNull, lt, sql } from 'drizzle-orm';
import { dollars } from '../domain/describe';
import type { Notice } from '../domain/facts';
import type { Payments } from '../payments/payments';
import { customers, payers, payments, subscriptions, webhooks } from '../schema';

export interface Concern {
  summary: string;
  playerId?: string;
  /** Whether payments as a whole are failing. */
  fault?: boolean;
}

const MOST = 20;
/** Reconciliation may overtake a webhook that is on its way. */
const LATE_MILLIS = 60_000;

const events = (number: number) => (number === 1 ? '1 event' : `${number} events`);

async function withoutKey(db: Db): Promise<Concern[]> {
  if ((await db.$count(customers)) === 0) return [];
  const summary =
    'This site has customers at Stripe, but no key. Payments give no membership, and nothing can be cancelled from here. ' +
    `Subscriptions last known to be running: ${await db.$count(subscriptions)}. Set the key again, or cancel them in Stripe’s Dashboard.`;
  return [{ summary }];
}

async function aboutEvents(db: Db, now: number): Promise<Concern[]> {
  const stuck = await db
    .select({ failure: webhooks.failure, number: count() })
    .from(webhooks)
    .where(and(isNotNull(webhooks.retryAt), isNotNull(webhooks.failure)))
    .groupBy(webhooks.failure)
    .limit(MOST);
  const { missed, receivedAt } = webhooks;
  const lately = and(gt(receivedAt, now - DAY_MILLIS), lt(receivedAt, now - LATE_MILLIS));
  const fetched = await db.$count(webhooks, and(eq(missed, true), lately));
  const summaries = stuck.map(
    ({ failure, number }) =>
      `${events(number)} from Stripe could not be processed, and will be tried again: ${failure}`,
  );
  if (fetched > 0) {
    summaries.push(
      `In the last day, ${events(fetched)} had to be fetched because no webhook came. Run "chessdrills stripe setup", and check STRIPE_WEBHOOK_SECRET.`,
    );
  }
  return summaries.map((summary) => ({ summary }));
}

/** A bank has 30 days to send a refund back. Nothing shows that an operator has repaid it in another way. */
const FAILED_REFUND_LISTED = 60 * DAY_MILLIS;

function noticeSummary({ kind, cents }: Notice): string {
  return kind === 'inquiry'
    ? `A bank has opened an inquiry about a payment of ${dollars(cents)}. Answer it in Stripe’s Dashboard, or it may become a dispute.`
    : `A refund of ${dollars(cents)} failed, and the money is back with Stripe. Repay it in another way.`;
}

async function aboutNotices(db: Db, now: number): Promise<Concern[]> {
  const rows = await db
    .select()
    .from(customers)
    .where(sql`${customers.notices} <> '[]'`);
  return rows
    .flatMap(({ playerId, notices }) => notices.map((notice) => ({ playerId, ...notice })))
    .filter(({ kind, time }) => kind === 'inquiry' || time > now - FAILED_REFUND_LISTED)
    .slice(0, MOST)
    .map((notice) => ({ playerId: notice.playerId, summary: noticeSummary(notice) }));
}

async function aboutPeople(db: Db): Promise<Concern[]> {
  const failing = await db.select().from(payers).where(isNotNull(payers.failure)).limit(MOST);
  const disputed = await db
    .select()
    .from(payments)
    .where(eq(payments.status, 'disputed'))
    .orderBy(payments.time)
    .limit(MOST);
  const strays = await db.select().from(customers).where(eq(customers.status, 'stray')).limit(MOST);
  return [
    ...failing.map(({ playerId, failure }) => ({
      playerId,
      summary: `Checking with Stripe failed, and will be tried again: ${failure}`,
    })),
    ...disputed.map(({ playerId, cents }) => ({
      playerId,
      summary: `A payment of ${dollars(cents)} is disputed. Answer it in Stripe’s Dashboard.`,
    })),
    ...strays.map(({ id }) => ({
      summary: `Stripe’s customer ${id} has no account here. A restore may have lost it, or they may belong to another site on this Stripe account. Find out which before you refund or delete them.`,
    })),
  ];
}

/** Whatever about money needs an operator. */
export async function concerns(db: Db, stripe: Payments | undefined, now: number): Promise<Concern[]> {
  if (!stripe) return withoutKey(db);
  const faults = [
    ...(stripe.fault ? [{ summary: `The last check of the Stripe account failed. ${stripe.fault}` }] : []),
    ...(stripe.checkoutRefusal ? [{ summary: `Stripe refused the last checkout: ${stripe.checkoutRefusal}` }] : []),
    ...(await aboutEvents(db, now)),
  ];
  return [
    ...faults.map((concern) => ({ ...concern, fault: true })),
    ...(await aboutNotices(db, now)),
    ...(await aboutPeople(db)),
  ];
}
