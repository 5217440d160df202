import type { ServiceContext } from '@chessdrills/runtime';
import { getTableColumns, sql } from 'drizzle-orm';
import { games, importNotes, mistakeCards, ownGames, positions, uploadParts } from '../schema';

const LARGE_TABLES = [games, positions, importNotes, uploadParts, ownGames, mistakeCards];

/** The embedded database samples tables on the thread that serves players. These are read only by key, and need none. */
export async function disableStatistics({ db, config }: ServiceContext): Promise<void> {
  for (const table of config.DATABASE_URL ? [] : LARGE_TABLES) {
    const columns = Object.values(getTableColumns(table)).map(
      ({ name }: { name: string }) => sql`alter ${sql.identifier(name)} set statistics 0`,
    );
    await db.execute(sql`alter table ${table} ${sql.join(columns, sql`, `)}`);
  }
}
