import type { Db, ServiceContext } from '@chessdrills/runtime';
import { eq, inArray, sql, type SQL } from 'drizzle-orm';
import { lockPlayer } from '../records/libraries';
import { paced } from '../records/paced';
import { gameSources, ownGames, removedGames, reviewAllowances, type SourceRow } from './schema';
import { sourcesOf } from './sources';

type Context = Pick<ServiceContext, 'db' | 'jobs'>;

const GAMES_A_STEP = 100;

/** Their cards go with them, and the report's next reader counts afresh. */
export async function deleteGames(tx: Db, playerId: string, which: SQL) {
  await lockPlayer(tx, playerId);
  await tx
    .update(reviewAllowances)
    .set({ removals: sql`${reviewAllowances.removals} + 1` })
    .where(eq(reviewAllowances.playerId, playerId));
  return tx.delete(ownGames).where(which).returning({ sourceId: ownGames.sourceId, fingerprint: ownGames.fingerprint });
}

export async function removeGame(db: Db, { id, playerId }: { id: string; playerId: string }): Promise<void> {
  await db.transaction(async (tx) => {
    const [removed] = await deleteGames(tx, playerId, eq(ownGames.id, id));
    if (!removed) return;
    await tx
      .insert(removedGames)
      .values({ playerId, ...removed })
      .onConflictDoNothing();
  });
}

/** In steps, as a source may have thousands of games. Its row goes with the last, so an interrupted removal shows. */
export async function removeSource({ db, jobs }: Context, { id, playerId }: SourceRow): Promise<void> {
  async function step(tx: Db): Promise<boolean> {
    const some = tx.select({ id: ownGames.id }).from(ownGames).where(eq(ownGames.sourceId, id)).limit(GAMES_A_STEP);
    const isLast = (await deleteGames(tx, playerId, inArray(ownGames.id, some))).length < GAMES_A_STEP;
    if (isLast) await tx.delete(gameSources).where(eq(gameSources.id, id));
    if (isLast) await jobs().cancel(tx, id);
    return isLast;
  }
  while (!(await paced(() => db.transaction(step))));
}

/** A job in flight then finds no source, game or allowance to write to. */
export async function eraseGames(context: Context, playerId: string): Promise<void> {
  const { db, jobs } = context;
  for (const source of await sourcesOf(db, playerId)) await removeSource(context, source);
  await db.transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    await tx.delete(gameSources).where(eq(gameSources.playerId, playerId));
    await tx.delete(reviewAllowances).where(eq(reviewAllowances.playerId, playerId));
    await jobs().cancel(tx, playerId);
  });
}
