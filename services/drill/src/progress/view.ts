import {
  NO_PROGRESS,
  RETRIED_DRILLS,
  withAnswered,
  type DrillName,
  type Progress,
  type Track,
} from '@chessdrills/drills';
import { excluded, insertRows, isAnyOf, type Db, type ServiceContext } from '@chessdrills/runtime';
import { and, count, desc, eq, isNotNull, lt } from 'drizzle-orm';
import { answersView } from '../views/answers';
import { pastAnswers, playerMisses, playerProgress, playerTrends, unfoldedAnswers } from './schema';
import { fold, loadFor, store, type NewAnswer } from './stored';

/**
 * A player's progress is up to 50 kB, too much to write again for each answer. So it is stored once for this many, and
 * a reader folds in the answers since.
 */
const ANSWERS_A_FOLD = 20;

const unfoldedOf = (playerIds: string[]) =>
  and(isAnyOf(unfoldedAnswers.playerId, playerIds), isNotNull(unfoldedAnswers.answered));

async function readUnfolded(db: Db, playerIds: string[]): Promise<NewAnswer[]> {
  const rows = await db.select().from(unfoldedAnswers).where(unfoldedOf(playerIds)).orderBy(unfoldedAnswers.slot);
  return rows.flatMap(({ answered, ...row }) => (answered ? { ...row, answered } : []));
}

async function record(tx: Db, arrivals: NewAnswer[]): Promise<void> {
  const { playerId, slot, version, answered } = unfoldedAnswers;
  const counted = await tx
    .select({ playerId, count: count() })
    .from(unfoldedAnswers)
    .where(unfoldedOf([...new Set(arrivals.map((arrival) => arrival.playerId))]))
    .groupBy(playerId);
  const counts = new Map(counted.map((row) => [row.playerId, row.count]));
  const rows = arrivals.map((arrival) => {
    const slot = counts.get(arrival.playerId) ?? 0;
    counts.set(arrival.playerId, slot + 1);
    return { ...arrival, slot };
  });

  const due = new Set([...counts].flatMap(([id, answers]) => (answers >= ANSWERS_A_FOLD ? id : [])));
  if (due.size > 0) {
    await store(tx, [...(await readUnfolded(tx, [...due])), ...rows.filter((row) => due.has(row.playerId))]);
    await tx
      .update(unfoldedAnswers)
      .set({ answered: null })
      .where(unfoldedOf([...due]));
  }
  const waiting = rows.filter((row) => !due.has(row.playerId));
  if (waiting.length === 0) return;
  await insertRows(tx, unfoldedAnswers, waiting).onConflictDoUpdate({
    target: [playerId, slot],
    set: { version: excluded(version), answered: excluded(answered) },
  });
}

/** Resets and strikes are about the lists, so they change nothing here. */
export const progressView = answersView({
  name: 'progress',
  version: 7,
  tables: [playerProgress, playerTrends, playerMisses, pastAnswers, unfoldedAnswers],
  record,
});

/** Reads up to the player's latest answer, even while the view lags. In one snapshot, or an answer could count twice. */
async function readCurrent<T>(
  { db, catchUp }: Pick<ServiceContext, 'db' | 'catchUp'>,
  playerId: string,
  read: (tx: Db, unfolded: NewAnswer[]) => Promise<T>,
): Promise<T> {
  await catchUp(progressView, playerId);
  return db.transaction(async (tx) => read(tx, await readUnfolded(tx, [playerId])), {
    isolationLevel: 'repeatable read',
  });
}

/** With only the trends that are named. */
export function currentProgress(context: ServiceContext, playerId: string, tracks: Track[] = []): Promise<Progress> {
  return readCurrent(context, playerId, async (tx, unfolded) => {
    const players = await loadFor(tx, [playerId], unfolded, tracks, RETRIED_DRILLS);
    const after = unfolded.reduce(
      (sum, { answered }) => withAnswered(sum, answered),
      players.get(playerId) ?? NO_PROGRESS,
    );
    const trends = Object.entries(after.trends).filter(([track]) => tracks.includes(track as Track));
    return { ...after, trends: Object.fromEntries(trends) };
  });
}

/** The latest answers before a version, or of all if it is 0. The newest comes first. */
export function currentHistory(
  context: ServiceContext,
  playerId: string,
  { drill, before, limit }: { drill?: DrillName; before: number; limit: number },
) {
  return readCurrent(context, playerId, async (tx, unfolded) => {
    const latest = [...fold(await loadFor(tx, [playerId], unfolded), unfolded).history.values()];
    const stored = await tx
      .select()
      .from(pastAnswers)
      .where(
        and(
          eq(pastAnswers.playerId, playerId),
          drill ? eq(pastAnswers.drill, drill) : undefined,
          before ? lt(pastAnswers.version, before) : undefined,
        ),
      )
      .orderBy(desc(pastAnswers.version))
      .limit(limit + latest.length);
    const kept = stored.filter((row) => !latest.some((newer) => newer.drill === row.drill && newer.slot === row.slot));
    const wanted = latest.filter((row) => (!drill || row.drill === drill) && (!before || row.version < before));
    return [...wanted.reverse(), ...kept].slice(0, limit);
  });
}
