import { isUuid, Refusal, type Db } from '@chessdrills/runtime';
import { and, count, eq, sql } from 'drizzle-orm';
import { ownGames, type OwnGameRow } from './schema';

/** Games with no date come last. Of two that tie, the one that its file or site gave first is the newer. */
export const NEWEST_FIRST = [
  sql`${ownGames.playedAt} desc nulls last`,
  sql`${ownGames.addedAt} desc nulls last`,
  ownGames.place,
  ownGames.id,
];

export const gamesOf = (playerId: string, state?: OwnGameRow['state']) =>
  and(eq(ownGames.playerId, playerId), state && eq(ownGames.state, state));

export async function countGames(db: Db, playerId: string): Promise<number> {
  const [counted] = await db.select({ games: count() }).from(ownGames).where(gamesOf(playerId));
  return counted?.games ?? 0;
}

export const noSuchGame = () => new Refusal('NOT_FOUND', 'GAME_NOT_FOUND', 'You have no such game.');

/** Another player's game is refused as one that does not exist. */
export async function ownGame(db: Db, playerId: string, id: string): Promise<OwnGameRow> {
  if (!isUuid(id)) throw noSuchGame();
  const [game] = await db
    .select()
    .from(ownGames)
    .where(and(eq(ownGames.id, id), gamesOf(playerId)));
  if (!game) throw noSuchGame();
  return game;
}
