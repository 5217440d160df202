import { CHECKERS, gameKey, readShipped, type Checker } from '@chessdrills/drills';
import { insertAll, packagePath, type Db } from '@chessdrills/runtime';
import { and, eq, inArray } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lastNumber, numberPositions } from '../domain/batch';
import { checkOf } from '../domain/checks';
import { movesOf } from '../domain/stored-game';
import { BUNDLED_ID, findLibrary, lockLibrary } from '../records/libraries';
import { games, libraries, positions, type Library } from '../schema';

const SHIPPED_FOLDER = packagePath('data', 'checked');

async function replacePositions(tx: Db, library: Library, checker: Checker, text: string, digest: string) {
  const { name, version, kinds } = checker;
  const shipped = readShipped(text, version);
  const stored = await tx
    .select({ number: games.number, startFen: games.startFen, moves: games.moves })
    .from(games)
    .where(eq(games.libraryId, library.id))
    .orderBy(games.number);
  const found = stored.map(({ number, ...game }) => ({
    number,
    found: shipped.get(gameKey({ ...game, moves: movesOf(game) })) ?? [],
  }));
  const others = Object.fromEntries(Object.entries(library.positions).filter(([kind]) => !kinds.includes(kind)));
  const { positions: rows, counts } = numberPositions(library.id, others, found);

  await tx.delete(positions).where(and(eq(positions.libraryId, library.id), inArray(positions.kind, [...kinds])));
  await insertAll(tx, positions, rows);
  // Games that the file leaves out count as checked too, so that this library never needs the engine.
  const last = lastNumber(library);
  const checks = { ...library.checks, [name]: { version, after: last, wanted: last, shipped: digest } };
  await tx.update(libraries).set({ checks, positions: counts }).where(eq(libraries.id, library.id));
}

/** Gives the bundled library the checked positions that ship with the product, unless it has those of the same files. */
export async function storeShippedPositions(db: Db, checkers = CHECKERS, folder = SHIPPED_FOLDER): Promise<void> {
  for (const checker of checkers) {
    const file = join(folder, `${checker.name}.jsonl`);
    // Without the file, the engine checks this library like any other.
    if (!existsSync(file)) continue;
    const bytes = readFileSync(file);
    const digest = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
    const isBehind = (library?: Library): library is Library => {
      const check = library?.state === 'ready' ? checkOf(library, checker) : undefined;
      return check !== undefined && check.shipped !== digest;
    };
    if (!isBehind(await findLibrary(db, BUNDLED_ID))) continue;
    await db.transaction(async (tx) => {
      // Replicas that start together wait here, and then find it done.
      const library = await lockLibrary(tx, BUNDLED_ID);
      if (isBehind(library)) await replacePositions(tx, library, checker, bytes.toString(), digest);
    });
  }
}
