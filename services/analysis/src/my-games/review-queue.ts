import { REVIEW_ALLOWANCE } from '@chessdrills/drills';
import { isAnyOf, isCurrentMember, type Db, type JobQueue, type ServiceContext } from '@chessdrills/runtime';
import { and, eq, exists, inArray, lt, or, sql } from 'drizzle-orm';
import { jobs as jobsTable, members } from '../schema';
import { dayNumber } from './allowance';
import { ownGames, reviewAllowances } from './schema';

/** A player has one job, for all their games. */
export const REVIEW_JOB = 'review games';

const PLAYERS_A_STEP = 500;

const jobFor = (playerId: string) => ({ kind: REVIEW_JOB, key: playerId, ownerId: playerId });

export const isUnfinished = inArray(ownGames.state, ['waiting', 'makingCards']);

export async function allowanceRow(db: Db, playerId: string) {
  const [row] = await db.select().from(reviewAllowances).where(eq(reviewAllowances.playerId, playerId));
  return row;
}

/** Call it under the player's lock. Someone who has never had a review goes ahead of all who have. */
export async function queueReviews(jobs: JobQueue, tx: Db, playerId: string): Promise<void> {
  await tx.insert(reviewAllowances).values({ playerId }).onConflictDoNothing();
  await jobs.add(tx, jobFor(playerId));
  if ((await allowanceRow(tx, playerId))?.used === 0) await jobs.hurry(tx, jobFor(playerId));
}

/** The players whose games wait for the engine and for nothing else, those with the fewest reviews first. */
export function playersToServe(db: Db) {
  const { playerId, heldBy, used } = reviewAllowances;
  const unfinished = db
    .select({ id: ownGames.id })
    .from(ownGames)
    .where(and(eq(ownGames.playerId, playerId), isUnfinished));
  return db
    .select({ key: playerId, ownerId: playerId })
    .from(reviewAllowances)
    .where(and(sql`${heldBy} is distinct from 'allowance'`, exists(unfinished)))
    .orderBy(used);
}

/** The unfinished games of the players who have a job. */
export async function gamesInQueue(db: Db): Promise<number> {
  const players = db.select({ id: jobsTable.ownerId }).from(jobsTable).where(eq(jobsTable.kind, REVIEW_JOB));
  return db.$count(ownGames, and(inArray(ownGames.playerId, players), isUnfinished));
}

/** Queues the players whose allowance had run out, once a new day or a membership has given them more. */
export async function resumeReviews({ db, clock, jobs }: Pick<ServiceContext, 'db' | 'clock' | 'jobs'>): Promise<void> {
  const { playerId, heldBy, day, usedThatDay } = reviewAllowances;
  const membership = db
    .select({ playerId: members.playerId })
    .from(members)
    .where(and(eq(members.playerId, playerId), isCurrentMember(members, new Date(clock()))));
  const hasMore = or(
    lt(day, dayNumber(clock())),
    and(lt(usedThatDay, REVIEW_ALLOWANCE.aDayForMember), exists(membership)),
  );
  const due = await db
    .select({ playerId })
    .from(reviewAllowances)
    .where(and(eq(heldBy, 'allowance'), hasMore))
    .limit(PLAYERS_A_STEP);
  if (due.length === 0) return;
  const ids = due.map((row) => row.playerId);
  await db.transaction(async (tx) => {
    const resumed = await tx
      .update(reviewAllowances)
      .set({ heldBy: null })
      .where(and(isAnyOf(playerId, ids), eq(heldBy, 'allowance')))
      .returning({ playerId });
    await jobs().add(tx, ...resumed.map((row) => jobFor(row.playerId)));
  });
}
