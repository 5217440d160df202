import { DAY_MILLIS, lastDays, query, type Db } from '@chessdrills/runtime';
import { and, count, desc, eq, gt, inArray, isNull, ne, notInArray, or, sql } from 'drizzle-orm';
import type { Plan } from '../domain/plans';
import { payments, spells, subscriptions } from '../schema';

/** The members at the end of each day, and today those now. */
export async function membersByDay(db: Db, days: number, now: number): Promise<{ day: string; count: number }[]> {
  // Each spell adds one on the day that it begins, and takes one away on the day that it ends.
  const steps = await query<{ day: number; step: number }>(
    db,
    sql`select (time / ${DAY_MILLIS})::int as day, sum(step)::int as step
        from ${spells}, lateral (values (${spells.since}, 1), (${spells.until}, -1)) as steps (time, step)
        where time <= ${now} group by 1`,
  );
  return lastDays(days, now).map((day) => {
    const past = steps.filter((row) => row.day <= Date.parse(day) / DAY_MILLIS);
    return { day, count: past.reduce((sum, { step }) => sum + step, 0) };
  });
}

function currentMembers(db: Db, now: number) {
  // A replica's clock may be a moment ahead, so a player's latest spell is taken, whenever it began.
  const latest = db
    .selectDistinctOn([spells.playerId], { playerId: spells.playerId, plan: spells.plan, until: spells.until })
    .from(spells)
    .orderBy(spells.playerId, sql`${spells.version} desc`)
    .as('latest');
  return db
    .select({ playerId: latest.playerId, plan: latest.plan })
    .from(latest)
    .where(or(isNull(latest.until), gt(latest.until, now)))
    .as('members');
}

export function membersByPlan(db: Db, now: number): Promise<{ plan: Plan; members: number }[]> {
  const members = currentMembers(db, now);
  return db.select({ plan: members.plan, members: count() }).from(members).groupBy(members.plan);
}

/** Stripe calls a subscription active even while its first payment is pending, has failed or is disputed. */
function isPaidUp(db: Db, now: number) {
  const members = currentMembers(db, now);
  const { playerId, plan, status, time } = payments;
  const latest = db
    .selectDistinctOn([playerId], { playerId, status })
    .from(payments)
    .where(ne(plan, 'lifetime'))
    .orderBy(playerId, desc(time))
    .as('latest_payments');
  const subscribers = db
    .select({ id: members.playerId })
    .from(members)
    .where(inArray(members.plan, ['monthly', 'yearly']));
  const failing = db.select({ id: latest.playerId }).from(latest).where(eq(latest.status, 'failed'));
  const disputing = db
    .select({ playerId })
    .from(payments)
    .where(and(ne(plan, 'lifetime'), eq(status, 'disputed')));
  return and(
    inArray(subscriptions.playerId, subscribers),
    notInArray(subscriptions.playerId, failing),
    notInArray(subscriptions.playerId, disputing),
  );
}

const RECENT_MILLIS = 30 * DAY_MILLIS;

export async function revenue(db: Db, now: number) {
  const { cents, plan, renews, status } = subscriptions;
  const [recurring] = await db
    .select({ cents: sql`round(sum(${cents} / case ${plan} when 'yearly' then 12.0 else 1.0 end))`.mapWith(Number) })
    .from(subscriptions)
    .where(and(eq(renews, true), eq(status, 'active'), isPaidUp(db, now)));
  const [recent] = await db
    .select({ cents: sql`sum(${payments.cents} - ${payments.refundedCents})`.mapWith(Number) })
    .from(payments)
    .where(and(eq(payments.status, 'paid'), gt(payments.time, now - RECENT_MILLIS)));
  return {
    monthlyRecurringCents: recurring?.cents ?? 0,
    recentCents: recent?.cents ?? 0,
    overdueSubscriptions: await db.$count(subscriptions, eq(status, 'overdue')),
    cancelledSubscriptions: await db.$count(subscriptions, eq(renews, false)),
  };
}
