import {
  noSuchRepertoire,
  requireRoom,
  splitAdded,
  withLines,
  type Book,
  type RepertoireFile,
} from '@chessdrills/drills';
import type { Line } from '@chessdrills/drills/drills/opening/line';
import { Refusal, type Db, type ServiceContext } from '@chessdrills/runtime';
import { and, eq, isNull, or, sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { catalogue } from './catalogue';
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
  /** It is not added if the player has an upload with the same colour and lines, apart from added answers. */
  isCopy?: boolean;
  /** The id of a new one, if it is not to be random. */
  newId?: string;
}

const lock = (tx: Db, playerId: string) =>
  tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`repertoires ${playerId}`}, 0))`);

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
    await lock(tx, playerId);
    const { id, place, positions } = repertoires;
    const own = await tx
      .select({ id, place, positions, origin: repertoires.origin })
      .from(repertoires)
      .where(eq(repertoires.playerId, playerId));
    const same = own.find((row) => row.id === newId || (origin && row.origin === origin));
    if (same) return same;
    if (isCopy && !replaces) {
      const isOwnUpload = and(eq(repertoires.playerId, playerId), isNull(repertoires.origin));
      const { original: lines } = splitAdded(pgn);
      const beginsAlike = sql`starts_with(${repertoires.pgn}, ${lines})`;
      const alike = await tx
        .select({ id, pgn: repertoires.pgn })
        .from(repertoires)
        .where(and(isOwnUpload, eq(repertoires.colour, book.colour), or(beginsAlike, eq(repertoires.pgn, pgn))));
      const original = alike.find((row) => splitAdded(row.pgn).original === lines);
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

/** Lines that the repertoire has already change nothing. */
export async function addLines(db: Db, playerId: string, repertoireId: string, lines: Line[]): Promise<void> {
  if (lines.length === 0) return;
  await db.transaction(async (tx) => {
    await lock(tx, playerId);
    const [row] = await tx.select().from(repertoires).where(owned(playerId, repertoireId));
    if (!row) throw noSuchRepertoire();
    const current = (await catalogue().upToDate(row)) ?? { book: JSON.parse(row.book) as Book, pgn: row.pgn };
    const { book, pgn } = withLines(current, lines);
    if (pgn === current.pgn) return;
    const { id, positions } = repertoires;
    const own = await tx.select({ id, positions }).from(repertoires).where(eq(repertoires.playerId, playerId));
    requireRoom(own.map((each) => (each.id === row.id ? book.positions.length : each.positions)));
    await tx
      .update(repertoires)
      .set({ pgn, book: JSON.stringify(book), positions: book.positions.length, revision: row.revision + 1 })
      .where(eq(id, row.id));
  });
}
