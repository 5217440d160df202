import { and, eq, notExists, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../database/database';
import type { ViewTables } from './tables';
import type { View } from './view';

export async function deleteRowsOf(tx: Db, view: View, stream: string): Promise<void> {
  if ('stream' in view) {
    if (stream === view.stream) for (const table of view.tables) await tx.delete(table);
  } else if (z.guid().safeParse(stream).success) {
    for (const table of view.tables) await tx.delete(table).where(eq(table.playerId, stream));
  }
}

/** Deletes the rows that no event accounts for. */
export async function deleteStrays(db: Db, view: View, { progress }: ViewTables): Promise<void> {
  const owners =
    'stream' in view
      ? view.tables.map((table) => ({ table, stream: view.stream }))
      : view.tables.map((table) => ({ table, stream: sql`${table.playerId}::text` }));
  for (const { table, stream } of owners) {
    const theirs = and(eq(progress.view, view.name), eq(progress.stream, stream));
    await db.delete(table).where(notExists(db.select().from(progress).where(theirs)));
  }
}
