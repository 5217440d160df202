import { noSuchRepertoire, requireRoom, type RepertoireFile } from '@chessdrills/drills';
import { Refusal, type ServiceContext } from '@chessdrills/runtime';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { isErased } from './latest-events';
import { eraseRepertoires } from './personal';
import { owned } from './repertoires';
import { repertoires } from './schema';

interface Saving {
  playerId: string;
  file: RepertoireFile;
  name: string;
  /** Left out for an upload. */
  origin?: string;
  /** The id of the repertoire whose place it takes. */
  replaces?: string;
  /** It is not added if the player has an upload with the same lines and colour. */
  isCopy?: boolean;
  /** The id of a new one, if it is not to be random. */
  newId?: string;
}

/** Returns the repertoire's id. One whose id or origin the player already has is left as it is. */
export async function saveRepertoire({ db, store }: ServiceContext, saving: Saving): Promise<string> {
  const { playerId, file, name, origin = null, replaces, isCopy, newId = randomUUID() } = saving;
  const { book, pgn } = file;
  const content = {
    name,
    origin,
    pgn,
    colour: book.colour,
    book: JSON.stringify(book),
    positions: book.positions.length,
  };

  const saved = await db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`repertoires ${playerId}`}, 0))`);
    const { id, place, positions } = repertoires;
    const own = await tx
      .select({ id, place, positions, origin: repertoires.origin })
      .from(repertoires)
      .where(eq(repertoires.playerId, playerId));
    const same = own.find((row) => row.id === newId || (origin && row.origin === origin));
    if (same) return same;
    if (isCopy && !replaces) {
      const isOwnUpload = and(eq(repertoires.playerId, playerId), isNull(repertoires.origin));
      const [original] = await tx
        .select({ id })
        .from(repertoires)
        .where(and(isOwnUpload, eq(repertoires.colour, book.colour), eq(repertoires.pgn, pgn)))
        .limit(1);
      if (original) return original;
    }
    requireRoom([content, ...own.filter((row) => row.id !== replaces)].map((row) => row.positions));

    const next = Math.max(0, ...own.map((row) => row.place)) + 1;
    const [row] = replaces
      ? await tx
          .update(repertoires)
          .set({ ...content, revision: sql`${repertoires.revision} + 1` })
          .where(owned(playerId, replaces))
          .returning({ id })
      : await tx
          .insert(repertoires)
          .values({ ...content, id: newId, playerId, place: next, revision: 1 })
          .returning({ id });
    return row;
  });
  if (!saved) throw noSuchRepertoire();

  // A token outlives its account. Erasure writes its tombstone first, so either it finds this row or this finds it.
  if (await isErased(store(), playerId)) {
    await eraseRepertoires(db, playerId);
    throw new Refusal('NOT_FOUND', 'ACCOUNT_DELETED', 'This account has been deleted.');
  }
  return saved.id;
}
