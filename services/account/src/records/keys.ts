import { present } from '@chessdrills/contracts/present';
import { Refusal, unlessDiskFull, type Db } from '@chessdrills/runtime';
import { and, desc, eq, sql } from 'drizzle-orm';
import { KEY_LIMITS } from '../domain/keys';
import { accounts, apiKeys, type KeyRow } from '../schema';
import { addPendingEvent } from './pending-events';
import { hashOf, newSecret } from './secrets';

/** It lets a person, or a scanner of repositories, tell what the secret is. */
const PREFIX = 'cdk_';
const ENDING_LENGTH = 4;
/** Every call is a use, and need not be a write. */
const USE_PRECISION_MILLIS = 60_000;

type NewKey = Pick<KeyRow, 'accountId' | 'name' | 'scopes' | 'createdAt' | 'expiresAt'> & { id?: string };

/** The account must be locked, or new. A key that has this id already gets a new secret, as nobody received its first. */
export async function addKey(tx: Db, key: NewKey): Promise<{ key: KeyRow; secret: string }> {
  const secret = PREFIX + newSecret();
  const kept = { secretHash: hashOf(secret), ending: secret.slice(-ENDING_LENGTH) };
  const [made] = key.id ? await tx.update(apiKeys).set(kept).where(eq(apiKeys.id, key.id)).returning() : [];
  if (made) return { key: made, secret };
  if ((await keysOf(tx, key.accountId)).length >= KEY_LIMITS.keys) {
    const message = `An account can have ${KEY_LIMITS.keys} keys. Revoke one first.`;
    throw new Refusal('FAILED_PRECONDITION', 'TOO_MANY_KEYS', message);
  }
  await addPendingEvent(
    tx,
    key.accountId,
    { type: 'KeyCreated', data: { scopes: key.scopes } },
    key.createdAt.getTime(),
  );
  const [row] = await tx
    .insert(apiKeys)
    .values({ ...key, ...kept })
    .returning();
  return { key: present(row), secret };
}

export function keysOf(db: Db, accountId: string): Promise<KeyRow[]> {
  return db.select().from(apiKeys).where(eq(apiKeys.accountId, accountId)).orderBy(desc(apiKeys.createdAt), apiKeys.id);
}

/** A key, with its owner as they stand now. */
export async function findKey(db: Db, secret: string) {
  const [found] = await db
    .select({ key: apiKeys, owner: { id: accounts.id, roles: accounts.roles, suspended: accounts.suspended } })
    .from(apiKeys)
    .innerJoin(accounts, eq(accounts.id, apiKeys.accountId))
    .where(eq(apiKeys.secretHash, hashOf(secret)));
  return found;
}

export async function noteUse(db: Db, { id, lastUsedAt }: KeyRow, now: number): Promise<void> {
  if (lastUsedAt && lastUsedAt.getTime() > now - USE_PRECISION_MILLIS) return;
  await db
    .update(apiKeys)
    .set({ lastUsedAt: new Date(now) })
    .where(eq(apiKeys.id, id))
    .catch(unlessDiskFull);
}

export async function setFailedSignIns(tx: Db, { id }: KeyRow, failedSignIns: number): Promise<void> {
  await tx.update(apiKeys).set({ failedSignIns }).where(eq(apiKeys.id, id));
}

/** One by its id, or without one all. Returns how many it ended. */
export async function revokeKeys(tx: Db, accountId: string, id?: string): Promise<number> {
  const isChosen = id === undefined ? undefined : eq(sql`${apiKeys.id}::text`, id.toLowerCase());
  const revoked = await tx
    .delete(apiKeys)
    .where(and(eq(apiKeys.accountId, accountId), isChosen))
    .returning();
  return revoked.length;
}
