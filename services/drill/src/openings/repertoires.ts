import { noSuchRepertoire, type Book, type NamedStudy } from '@chessdrills/drills';
import { isUuid, type Db } from '@chessdrills/runtime';
import { and, eq, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { BOOK_CACHE_BYTES, bytesOfBook } from './cache-sizes';
import { catalogue } from './catalogue';
import { repertoires } from './schema';

const { id, playerId: owner, name, origin, revision } = repertoires;

/** By id and revision, so another replica's change is never missed. */
const books = new LRUCache<string, Book>({
  maxSize: BOOK_CACHE_BYTES,
  ttl: 30 * 60_000,
  updateAgeOnGet: true,
});

/** Selects a repertoire only if it is this player's. */
export function owned(playerId: string, repertoireId: string) {
  if (!isUuid(repertoireId)) throw noSuchRepertoire();
  return and(eq(id, repertoireId), eq(owner, playerId));
}

async function bookOf(db: Db, row: { id: string; revision: number }): Promise<Book | undefined> {
  const cached = books.get(`${row.id} ${row.revision}`);
  if (cached) return cached;
  // An upload's PGN can be megabytes long, and is not needed.
  const pgn = sql<string>`case when ${origin} is null then '' else ${repertoires.pgn} end`;
  const [stored] = await db
    .select({ json: repertoires.book, revision, origin, pgn })
    .from(repertoires)
    .where(eq(id, row.id));
  if (!stored) return undefined;
  const current = await catalogue().upToDate(stored);
  const book = current?.book ?? (JSON.parse(stored.json) as Book);
  books.set(`${row.id} ${stored.revision}`, book, {
    size: bytesOfBook(book, current ? JSON.stringify(book) : stored.json),
  });
  return book;
}

export async function currentPgn(stored: { origin: string | null; pgn: string }): Promise<string> {
  return ((await catalogue().upToDate(stored)) ?? stored).pgn;
}

/** Oldest first. */
export async function studiesOf(db: Db, playerId: string): Promise<NamedStudy[]> {
  const rows = await db
    .select({ id, name, origin, revision })
    .from(repertoires)
    .where(eq(owner, playerId))
    .orderBy(repertoires.place);
  const studies = [];
  for (const row of rows) {
    const book = await bookOf(db, row);
    if (book) studies.push({ ...row, book, isPrivate: row.origin === null });
  }
  return studies;
}

export async function studiesOrStarter(db: Db, playerId: string): Promise<NamedStudy[]> {
  return catalogue().orStarter(await studiesOf(db, playerId));
}
