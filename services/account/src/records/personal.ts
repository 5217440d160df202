import type { Db, FilePiece } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import { apiKeys, auditEntries, sessions } from '../schema';
import { accountById } from './accounts';

/** Columns are named one by one, so that no hash can slip in. */
export async function personalRecords(db: Db, playerId: string): Promise<FilePiece | undefined> {
  const account = await accountById(db, playerId);
  if (!account) return undefined;
  const { id, username, email, emailConfirmed, roles, suspended, preferences, createdAt } = account;
  const { time, kind, summary, reason } = auditEntries;
  const { name, scopes, lastUsedAt, expiresAt } = apiKeys;
  const records = {
    account: { id, username, email, emailConfirmed, roles, suspended, preferences, createdAt },
    sessions: await db
      .select({ device: sessions.device, createdAt: sessions.createdAt, lastUsedAt: sessions.lastUsedAt })
      .from(sessions)
      .where(eq(sessions.accountId, id))
      .orderBy(sessions.createdAt),
    apiKeys: await db
      .select({ name, scopes, createdAt: apiKeys.createdAt, lastUsedAt, expiresAt })
      .from(apiKeys)
      .where(eq(apiKeys.accountId, id))
      .orderBy(apiKeys.createdAt),
    operatorActions: await db
      .select({ time, kind, summary, reason })
      .from(auditEntries)
      .where(eq(auditEntries.playerId, id))
      .orderBy(auditEntries.id),
  };
  return { file: 'account.json', text: `${JSON.stringify(records, null, 2)}\n` };
}
