import type { Db } from '@chessdrills/runtime';
import { and, arrayContains, count, desc, eq, gte, or, sql } from 'drizzle-orm';
import { nameKey } from '../domain/credentials';
import type { Role } from '../domain/roles';
import { accounts, type AccountRow } from '../schema';

const emailKey = sql`lower(${accounts.email})`;
const MOST_FOR_ONE_ADDRESS = 5;

interface Filter {
  search: string;
  role?: Role;
  suspended?: boolean;
}

export async function searchAccounts(db: Db, { search, role, suspended }: Filter, offset: number, limit: number) {
  const key = nameKey(search);
  const holdsKey = or(
    sql`strpos(${accounts.nameKey}, ${key}) > 0`,
    sql`strpos(${emailKey}, ${key}) > 0`,
    eq(sql`${accounts.id}::text`, key),
  );
  const matches = and(
    key ? holdsKey : undefined,
    role && arrayContains(accounts.roles, [role]),
    suspended === undefined ? undefined : eq(accounts.suspended, suspended),
  );
  const exactFirst = key ? [desc(eq(accounts.nameKey, key))] : [];
  const rows = await db
    .select()
    .from(accounts)
    .where(matches)
    .orderBy(...exactFirst, desc(accounts.createdAt), accounts.id)
    .offset(offset)
    .limit(limit);
  return { rows, total: await db.$count(accounts, matches) };
}

/** An analyst must not learn who has an address by searching for it, so only names are searched. */
export async function searchNames(db: Db, search: string, limit: number) {
  const key = nameKey(search);
  const matches = sql`strpos(${accounts.nameKey}, ${key}) > 0`;
  const members = await db
    .select({ id: accounts.id, username: accounts.username, simulated: accounts.simulated })
    .from(accounts)
    .where(matches)
    .orderBy(desc(eq(accounts.nameKey, key)), accounts.nameKey)
    .limit(limit);
  return { members, total: await db.$count(accounts, matches) };
}

/** Those that a reset can be mailed to. A name may look like an address, and a family may share one. */
export function recoverableAccounts(db: Db, nameOrEmail: string): Promise<AccountRow[]> {
  const key = nameKey(nameOrEmail);
  return db
    .select()
    .from(accounts)
    .where(and(eq(accounts.emailConfirmed, true), or(eq(accounts.nameKey, key), eq(emailKey, key))))
    .orderBy(accounts.createdAt)
    .limit(MOST_FOR_ONE_ADDRESS);
}

/** By UTC day. A day with none is left out. */
export async function signUpsSince(db: Db, since: Date): Promise<Map<string, number>> {
  const day = sql<string>`to_char(${accounts.createdAt} at time zone 'UTC', 'YYYY-MM-DD')`;
  const rows = await db
    .select({ day, count: count() })
    .from(accounts)
    .where(gte(accounts.createdAt, since))
    .groupBy(day);
  return new Map(rows.map((row) => [row.day, row.count]));
}
