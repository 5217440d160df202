import { FINDERS, versionsOf } from '@chessdrills/drills';
import { isUuid, Refusal, type Db } from '@chessdrills/runtime';
import { and, eq, isNull, ne, notInArray, sql } from 'drizzle-orm';
import type { ImportNote } from '../domain/batch';
import { formatCount, QUOTA } from '../domain/limits';
import { libraries, type Library } from '../schema';

export const BUNDLED_ID = 'bundled';
const FAILURE_KEPT_MILLIS = 24 * 60 * 60_000;

export const EMPTY_LIBRARY = { published: false, ranked: false, games: 0, positions: {}, finders: versionsOf(FINDERS) };

/** The change that deletes a library. Its rows are swept away afterwards, a few at a time. */
export const DELETED = {
  state: 'deleted',
  name: '',
  published: false,
  ranked: false,
  failure: null,
  sample: null,
  expiresAt: null,
  swept: false,
} satisfies Partial<Library>;

/** The change that ends an import in failure. */
export function failedAt(now: number, cause: string, skipped: ImportNote[] = []): Partial<Library> {
  return {
    state: 'failed',
    failure: { cause, skipped },
    sample: null,
    expiresAt: new Date(now + FAILURE_KEPT_MILLIS),
    swept: false,
  };
}

export function quotaReached(what: 'libraries' | 'games'): Refusal {
  const message = `You have reached the limit of ${formatCount(QUOTA[what])} ${what}. Delete a library first.`;
  return new Refusal('FAILED_PRECONDITION', 'QUOTA_REACHED', message);
}

export function noSuchLibrary(): Refusal {
  return new Refusal('NOT_FOUND', 'LIBRARY_NOT_FOUND', 'There is no such library. It may have been deleted.');
}

export type LiveLibrary = Library & { state: Exclude<Library['state'], 'deleted'> };
export const isLive = (library?: Library): library is LiveLibrary => Boolean(library && library.state !== 'deleted');

export async function findLibrary(db: Db, id: string): Promise<LiveLibrary | undefined> {
  if (id !== BUNDLED_ID && !isUuid(id)) return undefined;
  const [library] = await db.select().from(libraries).where(eq(libraries.id, id));
  return isLive(library) ? library : undefined;
}

/** Holds a library's row until the transaction ends. Undefined unless it is ready. */
export async function lockLibrary(tx: Db, id: string): Promise<Library | undefined> {
  const [library] = await tx.select().from(libraries).where(eq(libraries.id, id)).for('update');
  return library?.state === 'ready' ? library : undefined;
}

export function ownedBy(ownerId: string | null) {
  return and(ownerId ? eq(libraries.ownerId, ownerId) : isNull(libraries.ownerId), ne(libraries.state, 'deleted'));
}

/** A player's libraries and imports, or with null the site's. */
export async function librariesOf(db: Db, ownerId: string | null): Promise<LiveLibrary[]> {
  const rows = await db.select().from(libraries).where(ownedBy(ownerId)).orderBy(libraries.createdAt, libraries.id);
  return rows.filter(isLive);
}

/** Makes a player's racing requests take turns, so that a limit holds. It comes before any row's lock. */
export async function lockPlayer(tx: Db, playerId: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('analysis player'), hashtext(${playerId}))`);
}

/** What counts against a player's quota, imports under way included, but not a library that is being `replaced`. */
export async function usageOf(
  tx: Db,
  ownerId: string,
  replaced: string | null = null,
): Promise<{ libraries: number; games: number }> {
  const rows = await tx
    .select({ games: libraries.games })
    .from(libraries)
    .where(
      and(
        eq(libraries.ownerId, ownerId),
        notInArray(libraries.state, ['failed', 'deleted']),
        ne(libraries.id, replaced ?? ''),
      ),
    );
  return { libraries: rows.length, games: rows.reduce((sum, { games }) => sum + games, 0) };
}
