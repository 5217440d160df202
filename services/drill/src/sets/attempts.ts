import { dailyId, MOST_SET_PLAYERS, NEW_ATTEMPT, nextEntry, patternOf } from '@chessdrills/drills';
import { present } from '@chessdrills/contracts/present';
import { dayOf, Refusal, type Db } from '@chessdrills/runtime';
import { and, eq, ne, sql } from 'drizzle-orm';
import { createHash, randomUUID } from 'node:crypto';
import { setAttempts, setTallies, type StoredAttempt, type StoredSet } from './schema';

/** Who plays. Someone who is signed in may have been a visitor a moment ago. */
export interface Who {
  playerId?: string;
  visitor?: string;
}

export function whoIs(playerId: string | undefined, secret: string): Who {
  return { playerId, visitor: secret ? createHash('sha256').update(secret).digest('hex') : undefined };
}

export const byOthers = ({ id, makerId }: StoredSet) =>
  and(eq(setAttempts.setId, id), ne(setAttempts.playerId, present(makerId ?? undefined)));

const ofVisitor = ({ id }: StoredSet, visitor: string) =>
  and(eq(setAttempts.setId, id), eq(setAttempts.visitor, visitor));

/** The player's own if someone is signed in, and otherwise the visitor's. */
export async function attemptOf(
  db: Db,
  set: StoredSet,
  { playerId, visitor }: Who,
): Promise<StoredAttempt | undefined> {
  const owned = playerId
    ? and(eq(setAttempts.setId, set.id), eq(setAttempts.playerId, playerId))
    : visitor && ofVisitor(set, visitor);
  return owned ? (await db.select().from(setAttempts).where(owned))[0] : undefined;
}

/** Gives a player who has no attempt the one that they began as a visitor, if there is one. */
export async function takeOver(db: Db, set: StoredSet, { playerId, visitor }: Required<Who>): Promise<void> {
  const unsent = sql`jsonb_array_length(${setAttempts.answers})`;
  await db.update(setAttempts).set({ playerId, visitor: null, unsent }).where(ofVisitor(set, visitor));
}

/** Of two that start at once, both get the one that was stored. A player's set must be locked. */
export async function startAttempt(tx: Db, set: StoredSet, who: Who, now: number): Promise<StoredAttempt> {
  if (!set.makerId && set.id !== dailyId(dayOf(now))) {
    throw new Refusal('FAILED_PRECONDITION', 'DAILY_OVER', 'That day’s challenge is over. Play today’s instead.');
  }
  const isPupil = set.makerId && set.makerId !== who.playerId;
  if (isPupil && (await tx.$count(setAttempts, byOthers(set))) >= MOST_SET_PLAYERS) {
    throw new Refusal('FAILED_PRECONDITION', 'SET_FULL', `This set has its ${MOST_SET_PLAYERS} players already.`);
  }
  const owner = who.playerId ? { playerId: who.playerId } : { visitor: who.visitor };
  const row = { ...NEW_ATTEMPT, ...owner, id: randomUUID(), setId: set.id, startedAt: now };
  const [made] = await tx.insert(setAttempts).values(row).onConflictDoNothing().returning();
  return made ?? present(await attemptOf(tx, set, who));
}

/** Holds off any other tab until the transaction ends. */
export async function lockAttempt(tx: Db, id: string): Promise<StoredAttempt | undefined> {
  return (await tx.select().from(setAttempts).where(eq(setAttempts.id, id)).for('update'))[0];
}

export async function changeAttempt(tx: Db, attempt: StoredAttempt, change: Partial<StoredAttempt>) {
  await tx.update(setAttempts).set(change).where(eq(setAttempts.id, attempt.id));
  return { ...attempt, ...change };
}

export const awaitsTally = (set: StoredSet, attempt: StoredAttempt) =>
  !set.makerId && !attempt.isTallied && !nextEntry(set.outline, attempt);

/** Counts a finished daily challenge once. It can be finished without an answer, if its last question is retired. */
export async function tally(tx: Db, set: StoredSet, attempt: StoredAttempt): Promise<void> {
  const uncounted = and(eq(setAttempts.id, attempt.id), eq(setAttempts.isTallied, false));
  const marked = await tx
    .update(setAttempts)
    .set({ isTallied: true })
    .where(uncounted)
    .returning({ id: setAttempts.id });
  if (marked.length === 0) return;
  await tx
    .insert(setTallies)
    .values({ setId: set.id, pattern: patternOf(set.outline, attempt), players: 1 })
    .onConflictDoUpdate({
      target: [setTallies.setId, setTallies.pattern],
      set: { players: sql`${setTallies.players} + 1` },
    });
}
