import { packagePath, type Db } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import { createReadStream } from 'node:fs';
import { storeShippedPositions } from '../checking/shipped';
import { limitsFor } from '../domain/limits';
import { readBatches } from '../import/read-batches';
import { OPENINGS_FILE } from '../import/read-upload';
import { libraries } from '../schema';
import { BUNDLED_ID, EMPTY_LIBRARY } from './libraries';
import { storeBatch } from './store-batch';

const GAMES_FILE = packagePath('data', 'games.zip');
/** The library's date in the template of a database, until a site starts on it. */
export const UNDATED = 0;

/** Imports the games that ship with the product, on the first start, and keeps their checked positions up to date. */
export async function importBundledLibrary(db: Db, now: number, file = GAMES_FILE): Promise<void> {
  const isBundled = eq(libraries.id, BUNDLED_ID);
  const [library] = await db.select({ createdAt: libraries.createdAt }).from(libraries).where(isBundled);
  if (!library) await importGames(db, now, file);
  else if (library.createdAt.getTime() === UNDATED)
    await db
      .update(libraries)
      .set({ createdAt: new Date(now) })
      .where(isBundled);
  await storeShippedPositions(db);
}

/** It commits whole, on one replica only. Nobody is being served yet, so it needs neither a worker nor rests. */
async function importGames(db: Db, now: number, file: string): Promise<void> {
  const settings = { libraryId: BUNDLED_ID, limits: limitsFor(null), openingsFile: OPENINGS_FILE, after: 0 };
  const batches = [];
  for await (const batch of readBatches(createReadStream(file), settings)) {
    batches.push(batch);
  }
  const whole = {
    games: batches.flatMap(({ games }) => games),
    skipped: batches.flatMap(({ skipped }) => skipped),
  };

  await db.transaction(async (tx) => {
    const [library] = await tx
      .insert(libraries)
      .values({ ...EMPTY_LIBRARY, id: BUNDLED_ID, name: 'Master games', createdAt: new Date(now) })
      .onConflictDoNothing()
      .returning();
    if (library) await storeBatch(tx, library, whole, { published: true, ranked: true });
  });
}
