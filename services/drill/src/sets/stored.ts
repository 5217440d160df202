import { entryOf, isRetired, type Retired, type SetQuestion } from '@chessdrills/drills';
import { insertAll, Refusal, type Db } from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import type { DrillContext } from '../context';
import { setQuestions, sets, type StoredSet } from './schema';

/** Someone else's set is refused in the same words, where only its maker may act. */
export const noSuchSet = () =>
  new Refusal('NOT_FOUND', 'SET_NOT_FOUND', 'There is no such set. It may have been deleted.');

/** Holds off every other change to the set, and anyone who would start it, until the transaction ends. */
export async function lockSet(tx: Db, id: string): Promise<StoredSet> {
  const [set] = await tx.select().from(sets).where(eq(sets.id, id)).for('update');
  if (!set) throw noSuchSet();
  return set;
}

export async function changeSet(db: Db, id: string, change: Partial<StoredSet>): Promise<StoredSet> {
  const [set] = await db.update(sets).set(change).where(eq(sets.id, id)).returning();
  if (!set) throw noSuchSet();
  return set;
}

/**
 * A retired position leaves the set for everyone, with the answers to it. It stays out even if it is restored, as
 * players may have gone past it meanwhile.
 */
export async function withoutRetired(db: Db, set: StoredSet, retired: Retired): Promise<StoredSet> {
  const kept = ({ outline }: StoredSet) => outline.filter((entry) => !isRetired(retired, entry));
  if (kept(set).length === set.outline.length) return set;
  return db.transaction(async (tx) => changeSet(tx, set.id, { outline: kept(await lockSet(tx, set.id)) }));
}

export async function findSet({ db, inPlay }: DrillContext, id: string): Promise<StoredSet | undefined> {
  const [set] = /^[\w-]{1,64}$/.test(id) ? await db.select().from(sets).where(eq(sets.id, id)) : [];
  return set && withoutRetired(db, set, await inPlay.retired());
}

export async function ownSet(context: DrillContext, id: string, playerId: string): Promise<StoredSet> {
  const set = await findSet(context, id);
  if (set?.makerId !== playerId) throw noSuchSet();
  return set;
}

/** Puts questions at the end of a set that the transaction has made or locked. */
export async function addQuestions(tx: Db, set: StoredSet, questions: SetQuestion[], changeId?: string) {
  const rows = questions.map((question, index) => ({ setId: set.id, slot: set.slots + index, question }));
  await insertAll(tx, setQuestions, rows);
  const outline = [...set.outline, ...rows.map(({ question, slot }) => entryOf(question, slot))];
  return changeSet(tx, set.id, { outline, slots: set.slots + rows.length, changeId: changeId ?? null });
}

/** Stores nothing if the id is taken. */
export async function insertSet(
  tx: Db,
  fields: Omit<typeof sets.$inferInsert, 'outline' | 'slots'>,
  questions: SetQuestion[],
) {
  const [made] = await tx
    .insert(sets)
    .values({ ...fields, outline: [], slots: 0 })
    .onConflictDoNothing()
    .returning();
  return made ? addQuestions(tx, made, questions) : lockSet(tx, fields.id);
}

export const inSlot = (setId: string, slot: number) => and(eq(setQuestions.setId, setId), eq(setQuestions.slot, slot));

/** Undefined if its maker has taken it out. */
export async function questionAt(db: Db, setId: string, slot: number): Promise<SetQuestion | undefined> {
  return (await db.select().from(setQuestions).where(inSlot(setId, slot)))[0]?.question;
}

export async function questionsOf(db: Db, { id, outline }: StoredSet): Promise<SetQuestion[]> {
  const rows = await db.select().from(setQuestions).where(eq(setQuestions.setId, id)).orderBy(setQuestions.slot);
  return rows.filter((row) => outline.some(({ slot }) => slot === row.slot)).map(({ question }) => question);
}
