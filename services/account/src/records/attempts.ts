import { tooFast, type Db } from '@chessdrills/runtime';
import { and, eq, gt, sql } from 'drizzle-orm';
import { nameKey } from '../domain/credentials';
import { attempts } from '../schema';
import { hashOf } from './secrets';

const MINUTE = 60_000;

interface Limit {
  key: string;
  most: number;
  minutes: number;
}

/** The tight limit is on the pair, so that a stranger's few guesses cannot lock a player out. */
export function signInLimits(name: string, address: string): Limit[] {
  return [
    { key: `sign-in from ${address} as ${nameKey(name)}`, most: 10, minutes: 15 },
    { key: `sign-in from ${address}`, most: 100, minutes: 15 },
    { key: `sign-in as ${nameKey(name)}`, most: 100, minutes: 15 },
  ];
}

export function signUpLimits(address: string, perHour: number): Limit[] {
  return [{ key: `sign-up from ${address}`, most: perHour, minutes: 60 }];
}

/** For someone who holds a session, and is asked for its password again. */
export function passwordLimits(accountId: string): Limit[] {
  return [{ key: `password of ${accountId}`, most: 10, minutes: 15 }];
}

/** Keyed by what was typed, so that a refusal says nothing of who exists. */
export function resetMailLimits(nameOrEmail: string, address: string): Limit[] {
  return [
    { key: `reset mail from ${address}`, most: 20, minutes: 60 },
    { key: `reset mail for ${nameKey(nameOrEmail)}`, most: 3, minutes: 60 },
  ];
}

export function confirmationMailLimits(accountId: string, address: string): Limit[] {
  return [
    { key: `confirmation mail for ${accountId}`, most: 5, minutes: 60 },
    { key: `confirmation mail from ${address}`, most: 50, minutes: 60 },
  ];
}

export function testMailLimits(operatorId: string): Limit[] {
  return [{ key: `test mail by ${operatorId}`, most: 20, minutes: 60 }];
}

export function alertLimits(check: string): Limit[] {
  return [{ key: `alert about ${check}`, most: 1, minutes: 24 * 60 }];
}

/** Counts an attempt before it is tried, so that a burst cannot outrun the count. Refuses one too many. */
export async function countAttempt(db: Db, limits: Limit[], now: number): Promise<void> {
  const running = gt(attempts.expiresAt, new Date(now));
  for (const { key, most, minutes } of limits) {
    const [row] = await db
      .insert(attempts)
      .values({ keyHash: hashOf(key), count: 1, expiresAt: new Date(now + minutes * MINUTE) })
      .onConflictDoUpdate({
        target: attempts.keyHash,
        set: {
          count: sql`case when ${running} then ${attempts.count} + 1 else 1 end`,
          expiresAt: sql`case when ${running} then ${attempts.expiresAt} else excluded.expires_at end`,
        },
      })
      .returning();
    if (row && row.count > most) {
      throw tooFast('TOO_MANY_ATTEMPTS', 'Too many attempts.', row.expiresAt.getTime() - now);
    }
  }
}

/** Takes back an attempt that turned out to be the owner's. */
export async function uncountAttempt(db: Db, limits: Limit[]): Promise<void> {
  for (const { key } of limits) {
    await db
      .update(attempts)
      .set({ count: sql`${attempts.count} - 1` })
      .where(and(eq(attempts.keyHash, hashOf(key)), gt(attempts.count, 0)));
  }
}

export async function forgetAttempts(db: Db, limits: Limit[]): Promise<void> {
  for (const { key } of limits) await db.delete(attempts).where(eq(attempts.keyHash, hashOf(key)));
}
