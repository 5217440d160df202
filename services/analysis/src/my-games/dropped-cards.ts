import type { Db } from '@chessdrills/runtime';
import { and, eq, sql } from 'drizzle-orm';
import { mistakeCards } from './schema';

export const cardPosition = sql<string>`${mistakeCards.card} ->> 'position'`;

/** A card of one of these from a later game is dropped from the start. */
export async function droppedPositions(db: Db, playerId: string): Promise<Set<string>> {
  const isDropped = and(eq(mistakeCards.playerId, playerId), eq(mistakeCards.isDropped, true));
  const rows = await db.select({ position: cardPosition }).from(mistakeCards).where(isDropped);
  return new Set(rows.map(({ position }) => position));
}
