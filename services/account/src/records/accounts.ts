import { present } from '@chessdrills/contracts/present';
import type { Preferences } from '@chessdrills/drills';
import { isDuplicate, Refusal, type Db } from '@chessdrills/runtime';
import { and, arrayContains, eq, inArray, or, sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { nameKey } from '../domain/credentials';
import type { AccountEvent } from '../domain/events';
import { accounts, type AccountRow } from '../schema';
import { eraseFromAudit } from './audit';
import { addPendingEvent } from './pending-events';

type NewAccount = Pick<AccountRow, 'username' | 'passwordHash' | 'roles' | 'simulated'>;

/** The demo's simulated operator has no password, so cannot be left to run the site. */
const isActingOperator = and(
  arrayContains(accounts.roles, ['operator']),
  eq(accounts.suspended, false),
  eq(accounts.simulated, false),
);

export function nameTaken(): Refusal {
  return new Refusal('ALREADY_EXISTS', 'NAME_TAKEN', 'That name is taken. Try another.');
}

/** Call it in a transaction. The unique index decides between two sign-ups for one name. */
export async function createAccount(tx: Db, account: NewAccount, now: number): Promise<AccountRow> {
  const [row] = await tx
    .insert(accounts)
    .values({
      ...account,
      id: randomUUID(),
      nameKey: nameKey(account.username),
      preferences: {},
      createdAt: new Date(now),
      lastEventAt: new Date(now),
    })
    .onConflictDoNothing({ target: accounts.nameKey })
    .returning();
  if (!row) throw nameTaken();
  const { roles, simulated } = row;
  await addPendingEvent(tx, row.id, { type: 'AccountCreated', data: { roles, simulated } }, now);
  return row;
}

export async function accountById(db: Db, id: string): Promise<AccountRow | undefined> {
  return (await db.select().from(accounts).where(eq(accounts.id, id)))[0];
}

export async function accountByName(db: Db, name: string): Promise<AccountRow | undefined> {
  return (
    await db
      .select()
      .from(accounts)
      .where(eq(accounts.nameKey, nameKey(name)))
  )[0];
}

const NAME = {
  id: accounts.id,
  username: accounts.username,
  simulated: accounts.simulated,
  publicPage: sql<boolean>`${accounts.preferences} @> '{"publicPage": true}'`,
};

export function namesOf(db: Db, ids: string[]) {
  return db.select(NAME).from(accounts).where(inArray(accounts.id, ids));
}

export async function publicPageOwner(db: Db, name: string) {
  const isShown = and(eq(accounts.nameKey, nameKey(name)), NAME.publicPage, eq(accounts.suspended, false));
  return (await db.select(NAME).from(accounts).where(isShown))[0];
}

export function actingOperators(db: Db): Promise<AccountRow[]> {
  return db.select().from(accounts).where(isActingOperator).orderBy(accounts.nameKey);
}

/** Where alerts go. */
export async function operatorAddresses(db: Db): Promise<string[]> {
  const all = await actingOperators(db);
  return [...new Set(all.flatMap(({ email, emailConfirmed }) => (email && emailConfirmed ? email : [])))];
}

/** Every change to an account begins with this lock or the next, and so has one place in its stream. */
export async function lockAccount(tx: Db, id: string): Promise<AccountRow | undefined> {
  return (await tx.select().from(accounts).where(eq(accounts.id, id)).for('update'))[0];
}

/** Locks the operators too, in one order, so that of two who remove each other the second sees what the first did. */
export async function lockWithOperators(tx: Db, id: string) {
  const rows = await tx
    .select()
    .from(accounts)
    .where(or(eq(accounts.id, id), isActingOperator))
    .orderBy(accounts.id)
    .for('update');
  return { account: rows.find((row) => row.id === id), others: rows.filter((row) => row.id !== id) };
}

type Change = Partial<
  Pick<AccountRow, 'username' | 'passwordHash' | 'roles' | 'suspended' | 'email' | 'emailConfirmed'>
>;

/** Changes a locked account, and commits the event with it. */
export async function changeAccount(tx: Db, id: string, change: Change, event: AccountEvent, now: number) {
  await addPendingEvent(tx, id, event, now);
  const [row] = await tx
    .update(accounts)
    .set({ ...change, nameKey: change.username && nameKey(change.username) })
    .where(eq(accounts.id, id))
    .returning()
    .catch((error: Error) => {
      throw isDuplicate(error) ? nameTaken() : error;
    });
  return present(row);
}

/** Sessions, keys, links and unsent mail go with the row. */
export async function eraseAccount(tx: Db, id: string, now: number): Promise<void> {
  await addPendingEvent(tx, id, { type: 'AccountErased', data: {} }, now);
  await tx.delete(accounts).where(eq(accounts.id, id));
  await eraseFromAudit(tx, id);
}

/** Merges in the database, so that changes from two tabs both stand. */
export async function changePreferences(db: Db, id: string, change: Partial<Preferences>) {
  const [row] = await db
    .update(accounts)
    .set({ preferences: sql`${accounts.preferences} || ${JSON.stringify(change)}::text::jsonb` })
    .where(eq(accounts.id, id))
    .returning();
  return row;
}
