import { DAY_MILLIS, Refusal, unlessDiskFull, type Db } from '@chessdrills/runtime';
import { and, desc, eq, gt, inArray, ne, sql } from 'drizzle-orm';
import { deviceOf } from '../domain/device';
import { accounts, sessions, type SessionRow } from '../schema';
import { hashOf, newSecret } from './secrets';

/** A session ends after this long without use. */
const IDLE_LIMIT = 30 * DAY_MILLIS;
/** An operator's every request is a use, and need not be a write. */
const USE_PRECISION_MILLIS = 60_000;
/** Beyond this many, a sign-in ends the session that was used longest ago. */
const MOST_SESSIONS = 100;

const usedAt = (now: number) => ({ lastUsedAt: new Date(now), expiresAt: new Date(now + IDLE_LIMIT) });

export async function openSession(db: Db, accountId: string, userAgent: string, now: number): Promise<string> {
  const session = newSecret();
  const device = deviceOf(userAgent);
  const own = db.select({ id: sessions.id }).from(sessions).where(eq(sessions.accountId, accountId));
  const oldest = own.orderBy(desc(sessions.lastUsedAt)).offset(MOST_SESSIONS - 1);
  await db.delete(sessions).where(and(eq(sessions.accountId, accountId), inArray(sessions.id, oldest)));
  await db
    .insert(sessions)
    .values({ tokenHash: hashOf(session), accountId, device, createdAt: new Date(now), ...usedAt(now) });
  return session;
}

/** Returns whose session it is, and keeps it alive. */
export async function useSession(db: Db, session: string, now: number) {
  const isThis = eq(sessions.tokenHash, hashOf(session));
  const [row] = await db
    .select({ id: accounts.id, roles: accounts.roles, suspended: accounts.suspended, lastUsedAt: sessions.lastUsedAt })
    .from(sessions)
    .innerJoin(accounts, eq(accounts.id, sessions.accountId))
    .where(and(isThis, gt(sessions.expiresAt, new Date(now))));
  if (row && row.lastUsedAt.getTime() <= now - USE_PRECISION_MILLIS)
    await db.update(sessions).set(usedAt(now)).where(isThis).catch(unlessDiskFull);
  return row;
}

export function sessionsOf(db: Db, accountId: string, now: number): Promise<SessionRow[]> {
  return db
    .select()
    .from(sessions)
    .where(and(eq(sessions.accountId, accountId), gt(sessions.expiresAt, new Date(now))))
    .orderBy(desc(sessions.lastUsedAt), sessions.id)
    .limit(MOST_SESSIONS);
}

export async function endSession(db: Db, session: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.tokenHash, hashOf(session)));
}

/** One by its id, all but the one with a secret, or with neither all. */
export interface WhichSessions {
  id?: string;
  allBut?: string;
}

/** Returns how many it ended. */
export async function endSessions(db: Db, accountId: string, { id, allBut }: WhichSessions): Promise<number> {
  const ended = await db
    .delete(sessions)
    .where(
      and(
        eq(sessions.accountId, accountId),
        id === undefined ? undefined : eq(sql`${sessions.id}::text`, id.toLowerCase()),
        allBut === undefined ? undefined : ne(sessions.tokenHash, hashOf(allBut)),
      ),
    )
    .returning();
  if (id !== undefined && ended.length === 0) {
    throw new Refusal('NOT_FOUND', 'SESSION_NOT_FOUND', 'That session has already ended.');
  }
  return ended.length;
}
