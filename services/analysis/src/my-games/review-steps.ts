// The writes of the review job. Each takes the player's lock first, as adding and removing games do.
import type { Digest, GameReview } from '@chessdrills/drills';
import { insertAll, memberCheck, type Db, type ServiceContext } from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { lockPlayer } from '../records/libraries';
import { members } from '../schema';
import { afterReview, allowanceOf } from './allowance';
import { droppedPositions } from './dropped-cards';
import { gamesOf, NEWEST_FIRST } from './games';
import { allowanceRow } from './review-queue';
import { mistakeCards, ownGames, reviewAllowances, type OwnGameRow } from './schema';

export type NewCard = Pick<typeof mistakeCards.$inferInsert, 'ply' | 'motif' | 'card'>;

async function newest(db: Db, playerId: string, state: OwnGameRow['state']): Promise<OwnGameRow | undefined> {
  const [game] = await db
    .select()
    .from(ownGames)
    .where(gamesOf(playerId, state))
    .orderBy(...NEWEST_FIRST)
    .limit(1);
  return game;
}

export async function hold(db: Db, playerId: string, heldBy: 'allowance' | 'engine' | null): Promise<void> {
  await db.update(reviewAllowances).set({ heldBy }).where(eq(reviewAllowances.playerId, playerId));
}

/**
 * The game to work on. If there is none, or no allowance for it, the player's job ends here, under their lock: games
 * that are added at the same moment are either seen, or find no job and queue another.
 */
export function nextGame({ db, clock, jobs }: Pick<ServiceContext, 'db' | 'clock' | 'jobs'>, playerId: string) {
  return db.transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    const game = (await newest(tx, playerId, 'makingCards')) ?? (await newest(tx, playerId, 'waiting'));
    if (game?.review) return game;
    const [usage, isMember] = [await allowanceRow(tx, playerId), await memberCheck(tx, members)(playerId, clock())];
    if (game && usage && allowanceOf(usage, isMember, clock()).left > 0) return game;
    await hold(tx, playerId, game ? 'allowance' : null);
    await jobs().cancel(tx, playerId);
    return undefined;
  });
}

/** Whether the game was still there, and in the state in which it was read. */
async function advance(tx: Db, { id, playerId, state }: OwnGameRow, change: Partial<OwnGameRow>): Promise<boolean> {
  const changed = await tx
    .update(ownGames)
    .set(change)
    .where(and(eq(ownGames.id, id), gamesOf(playerId, state)))
    .returning({ id: ownGames.id });
  return changed.length > 0;
}

/** The allowance is spent even if the game was removed while the engine had it. Returns the game as it now is. */
export async function storeReview(
  tx: Db,
  game: OwnGameRow,
  found: { review: GameReview; digest: Digest },
  now: number,
): Promise<OwnGameRow | undefined> {
  const { playerId } = game;
  await lockPlayer(tx, playerId);
  const before = await allowanceRow(tx, playerId);
  if (!before) return undefined;
  const usage = afterReview(before, now);
  await tx
    .update(reviewAllowances)
    .set({ ...usage, heldBy: null })
    .where(eq(reviewAllowances.playerId, playerId));
  const state = found.digest.mistakes.length > 0 ? 'makingCards' : 'reviewed';
  const change = { ...found, state, reviewNumber: usage.used, failures: 0 } as const;
  return (await advance(tx, game, change)) ? { ...game, ...change } : undefined;
}

export async function storeCards(tx: Db, game: OwnGameRow, cards: NewCard[]): Promise<void> {
  const { id: gameId, playerId } = game;
  await lockPlayer(tx, playerId);
  if (!(await advance(tx, game, { state: 'reviewed' }))) return;
  const dropped = await droppedPositions(tx, playerId);
  const rows = cards.map((found) => {
    return { ...found, id: randomUUID(), playerId, gameId, isDropped: dropped.has(found.card.position) };
  });
  await insertAll(tx, mistakeCards, rows);
}

/** A game that is given up keeps its review, if only its cards failed. */
export async function storeFailure(tx: Db, game: OwnGameRow, givesUp: boolean): Promise<void> {
  await lockPlayer(tx, game.playerId);
  const end = game.review ? 'reviewed' : 'failed';
  await advance(tx, game, { failures: game.failures + 1, state: givesUp ? end : game.state });
}
