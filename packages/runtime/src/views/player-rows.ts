import { and, eq, getTableColumns, notExists, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import type { Db } from '../database/database';
import type { ViewTables } from './tables';
import type { View } from './view';

const playerOf = (table: PgTable) => getTableColumns(table)['playerId'];

/** Whether each row is one player's, and so follows from that player's stream alone. */
export function isByPlayer({ tables }: View): boolean {
  return tables.every(playerOf);
}

export async function forgetPlayer(tx: Db, { tables }: View, stream: string): Promise<void> {
  if (!z.guid().safeParse(stream).success) return;
  for (const table of tables) await tx.delete(table).where(sql`${playerOf(table)} = ${stream}`);
}

/** Deletes the rows that no event accounts for. */
export async function forgetStrays(db: Db, { name, tables }: View, { progress }: ViewTables): Promise<void> {
  for (const table of tables) {
    const theirs = and(eq(progress.view, name), sql`${progress.stream} = ${playerOf(table)}::text`);
    await db.delete(table).where(notExists(db.select().from(progress).where(theirs)));
  }
}
