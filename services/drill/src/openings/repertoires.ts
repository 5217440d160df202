import { REPERTOIRE_LIMITS, STARTERS, type Book, type Study } from '@chessdrills/drills';
import { Refusal, type Db } from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { fileOfStarter } from './catalogue';
import { repertoires } from './schema';

export interface NamedStudy extends Study {
  name: string;
  origin: string | null;
}

const { id, playerId: owner, name, origin, revision } = repertoires;

/** By id and revision, so another replica's change is never missed. */
const books = new LRUCache<string, Book>({
  maxSize: 2 * REPERTOIRE_LIMITS.positionsInAll,
  sizeCalculation: ({ positions }) => positions.length,
  ttl: 30 * 60_000,
  updateAgeOnGet: true,
});

export function noSuchRepertoire(): Refusal {
  return new Refusal('NOT_FOUND', 'REPERTOIRE_NOT_FOUND', 'You have no such repertoire.');
}

/** Selects a repertoire only if it is this player's. */
export function owned(playerId: string, repertoireId: string) {
  if (!z.uuid().safeParse(repertoireId).success) throw noSuchRepertoire();
  return and(eq(id, repertoireId), eq(owner, playerId));
}

async function bookOf(db: Db, row: { id: string; revision: number }): Promise<Book | undefined> {
  const cached = books.get(`${row.id} ${row.revision}`);
  if (cached) return cached;
  const [stored] = await db.select({ json: repertoires.book, revision }).from(repertoires).where(eq(id, row.id));
  if (!stored) return undefined;
  const book = JSON.parse(stored.json) as Book;
  books.set(`${row.id} ${stored.revision}`, book);
  return book;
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

export const starterOrigin = (starterId: string) => `starter ${starterId}`;

/** What a player who studies nothing is asked. */
export async function fallbackStudy(): Promise<NamedStudy> {
  const [starter] = STARTERS;
  const { book } = await fileOfStarter(starter);
  return { id: starter.id, name: starter.name, origin: starterOrigin(starter.id), book, isPrivate: false };
}

export async function studiesOrStarter(db: Db, playerId: string): Promise<NamedStudy[]> {
  const studies = await studiesOf(db, playerId);
  return studies.length > 0 ? studies : [await fallbackStudy()];
}
