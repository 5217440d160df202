import { FINDERS, versionsOf } from '@chessdrills/drills';
import { insertAll, type Db } from '@chessdrills/runtime';
import { eq, sql } from 'drizzle-orm';
import { numberBatch, type Batch } from '../domain/batch';
import { games, importNotes, libraries, positions, type Library } from '../schema';

/** Adds a batch to a library whose row the transaction holds. Returns the library as it then is. */
export async function storeBatch(tx: Db, library: Library, batch: Batch, change: Partial<Library> = {}) {
  const fingerprints = `{${batch.games.map(({ fingerprint }) => fingerprint).join()}}`;
  const stored = await tx
    .select({ fingerprint: games.fingerprint })
    .from(games)
    .where(sql`${games.fingerprint} = any(${fingerprints}::text::uuid[])`);
  const rows = numberBatch(
    library,
    batch,
    stored.map(({ fingerprint }) => fingerprint.replaceAll('-', '')),
  );
  await insertAll(tx, games, rows.games);
  await insertAll(tx, positions, rows.positions);
  await insertAll(tx, importNotes, rows.notes);
  // This code's finders indexed the batch, and a library is only as up to date as its oldest game.
  const finders = versionsOf(
    FINDERS.map((finder) => ({ ...finder, version: Math.min(finder.version, library.finders[finder.name] ?? 0) })),
  );
  const changed = { ...rows.counts, finders, ...change };
  await tx.update(libraries).set(changed).where(eq(libraries.id, library.id));
  return { ...library, ...changed };
}
