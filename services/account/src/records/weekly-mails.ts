import type { Db } from '@chessdrills/runtime';
import { and, eq, lte, sql } from 'drizzle-orm';
import { WEEK_MILLIS } from '../domain/weekly-mail';
import { accounts, weeklyMails } from '../schema';

const RETRY_MILLIS = 60 * 60_000;
const MOST_TRIES = 24;

/** Schedules a first mail, a week from now, for one subscriber or for all. A mail that is scheduled stays as it is. */
export async function scheduleWeeklyMail(db: Db, now: number, accountId?: string): Promise<void> {
  const subscribers = db
    .select({
      accountId: accounts.id,
      dueAt: sql`${new Date(now + WEEK_MILLIS).toISOString()}::timestamptz`.as('due_at'),
      tries: sql`0`.as('tries'),
    })
    .from(accounts)
    .where(
      and(sql`${accounts.preferences} ->> 'weeklyMail' = 'true'`, accountId ? eq(accounts.id, accountId) : undefined),
    );
  await db.insert(weeklyMails).select(subscribers).onConflictDoNothing();
}

/** Takes a mail that is due, and schedules the next before it is sent, so that no replica or restart sends it twice. */
export function claimWeeklyMail(db: Db, now: number) {
  return db.transaction(async (tx) => {
    const [due] = await tx
      .select()
      .from(weeklyMails)
      .where(lte(weeklyMails.dueAt, new Date(now)))
      .orderBy(weeklyMails.dueAt)
      .limit(1)
      .for('update', { skipLocked: true });
    if (due) await reschedule(tx, due.accountId, now + WEEK_MILLIS, 0);
    return due;
  });
}

/** Gives back a mail that surely did not arrive. After a day of tries, it waits for the next week. */
export async function retryWeeklyMail(db: Db, { accountId, tries }: { accountId: string; tries: number }, now: number) {
  if (tries + 1 < MOST_TRIES) await reschedule(db, accountId, now + RETRY_MILLIS, tries + 1);
}

async function reschedule(db: Db, accountId: string, dueAt: number, tries: number): Promise<void> {
  await db
    .update(weeklyMails)
    .set({ dueAt: new Date(dueAt), tries })
    .where(eq(weeklyMails.accountId, accountId));
}

export async function accountByUnsubscribeToken(db: Db, token: string) {
  return (await db.select().from(accounts).where(eq(accounts.unsubscribeToken, token)))[0];
}
