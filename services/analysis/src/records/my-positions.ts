import { newGame, positionFromFen } from '@chessdrills/chess';
import { writeGameTree } from '@chessdrills/chess/pgn';
import { present } from '@chessdrills/contracts/present';
import { dayOf, type Db } from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { devNull } from 'node:os';
import { Readable } from 'node:stream';
import { type Batch, lastNumber } from '../domain/batch';
import { limitsFor, QUOTA } from '../domain/limits';
import { readBatches } from '../import/read-batches';
import { libraries, type Library } from '../schema';
import { EMPTY_LIBRARY, lockPlayer, quotaReached, usageOf } from './libraries';
import { defaultName } from './library-positions';
import { storeBatch } from './store-batch';

/** The library is known by this name alone, so that renaming it closes it and the next save begins another. */
const NAME = 'My positions';

async function openLibrary(tx: Db, ownerId: string, now: number): Promise<Library> {
  const [found] = await tx
    .select()
    .from(libraries)
    .where(and(eq(libraries.ownerId, ownerId), eq(libraries.name, NAME), eq(libraries.state, 'ready')))
    .orderBy(libraries.createdAt, libraries.id)
    .limit(1)
    .for('update');
  if (found) return found;
  if ((await usageOf(tx, ownerId)).libraries >= QUOTA.libraries) throw quotaReached('libraries');
  const [made] = await tx
    .insert(libraries)
    .values({ ...EMPTY_LIBRARY, id: randomUUID(), name: NAME, ownerId, createdAt: new Date(now) })
    .returning();
  return present(made);
}

/** Reads the position as an upload of it would be read, so that it is practised on and told from duplicates alike. */
async function batchOf({ id, ownerId }: Library, fen: string, tags: Record<string, string>): Promise<Batch> {
  const file = Readable.from([Buffer.from(writeGameTree(newGame(positionFromFen(fen), tags)))]);
  // Without moves, there is no opening to name.
  const settings = { libraryId: id, limits: limitsFor(ownerId), openingsFile: devNull, after: 0 };
  for await (const batch of readBatches(file, settings)) if (batch.games.length > 0) return batch;
  throw new Error('A saved position could not be read back');
}

export function savePosition(db: Db, ownerId: string, { fen, name }: { fen: string; name: string }, now: number) {
  return db.transaction(async (tx) => {
    await lockPlayer(tx, ownerId);
    const library = await openLibrary(tx, ownerId, now);
    // Not the Date tag, by which the same position on another day would be another game.
    const tags = { Event: name || defaultName(lastNumber(library) + 1), UTCDate: dayOf(now).replaceAll('-', '.') };
    const { duplicates } = library;
    const { games } = await storeBatch(tx, library, await batchOf(library, fen, tags), { duplicates });
    const duplicate = games === library.games;
    if (!duplicate && (await usageOf(tx, ownerId)).games > QUOTA.games) throw quotaReached('games');
    return { libraryId: library.id, duplicate };
  });
}
