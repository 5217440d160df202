import { LEVELS } from '@chessdrills/drills';
import { changesOf, pause, query, Refusal, type Db } from '@chessdrills/runtime';
import { and, eq, isNull, notExists, sql } from 'drizzle-orm';
import { countFor, kindsOf } from '../domain/draw';
import { libraries, positions, retiredPositions, type Library } from '../schema';

/** The two uses of the site's libraries, and the modes that each serves. */
export const USES = { published: LEVELS, ranked: ['ranked'] } as const;
export type Use = keyof typeof USES;
const USE_NAMES: [Use, string][] = [
  ['ranked', 'ranked play'],
  ['published', 'practice'],
];

/** An import changes its library's row many times a second. */
const LEAST_WAIT_MILLIS = 250;

export function librariesFor(db: Db, use: Use): Promise<Library[]> {
  return db
    .select()
    .from(libraries)
    .where(and(isNull(libraries.ownerId), eq(libraries[use], true)));
}

export function notRetired(db: Db) {
  const { fen, seenAs } = retiredPositions;
  return and(
    ...[fen, seenAs].map((key) => notExists(db.select().from(retiredPositions).where(eq(key, positions.fen)))),
  );
}

/** Whether any of the libraries has a position for the use that is not retired. */
async function serves(db: Db, candidates: Library[], use: Use): Promise<boolean> {
  for (const library of candidates) {
    for (const kind of kindsOf(USES[use])) {
      const found = await db
        .select({ ordinal: positions.ordinal })
        .from(positions)
        .where(and(eq(positions.libraryId, library.id), eq(positions.kind, kind), notRetired(db)))
        .orderBy(positions.ordinal)
        .limit(1);
      if (found.length > 0) return true;
    }
  }
  return false;
}

const isServed = async (db: Db, use: Use) => serves(db, await librariesFor(db, use), use);

export async function isLastFor(db: Db, library: Library, use: Use): Promise<boolean> {
  if (!library[use]) return false;
  const others = (await librariesFor(db, use)).filter(({ id }) => id !== library.id);
  return !(await serves(db, others, use)) && serves(db, [library], use);
}

/** Retired positions are counted too, unless no other is left. */
export async function positionsFor(db: Db, use: Use): Promise<number> {
  const inUse = await librariesFor(db, use);
  return (await serves(db, inUse, use)) ? inUse.reduce((sum, library) => sum + countFor(USES[use], library), 0) : 0;
}

/** Makes a change to what is in play. One that leaves a use without positions is undone, unless it was confirmed. */
export function changeInPlay<T>(db: Db, evenIfLast: boolean, change: (tx: Db) => Promise<T>): Promise<T> {
  return db.transaction(async (tx) => {
    // Or two operators could each take away what the other saw remaining.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('analysis play'))`);
    const guarded = [];
    for (const [use, name] of evenIfLast ? [] : USE_NAMES) if (await isServed(tx, use)) guarded.push({ use, name });
    const result = await change(tx);
    const emptied = [];
    for (const { use, name } of guarded) if (!(await isServed(tx, use))) emptied.push(name);
    if (emptied.length === 0) return result;
    const message = `This would leave ${emptied.join(' and ')} without positions. Confirm that you mean it.`;
    throw new Refusal('FAILED_PRECONDITION', 'LAST_POSITIONS', message);
  });
}

/**
 * A digest of which libraries are in play, what indexed and checked them, and which positions are retired. How far a
 * check has got is left out, as a further game spoils no position that has been drawn.
 */
export async function revisionOf(db: Db): Promise<string> {
  const checkedBy = sql`(select string_agg(concat(key, value -> 'version', value -> 'shipped'), '' order by key)
    from jsonb_each(checks))`;
  const [row] = await query<{ revision: string }>(
    db,
    sql`select md5(concat_ws(' ',
      (select string_agg(concat(id, published, ranked, finders, ${checkedBy}), '' order by id) from ${libraries}
        where owner_id is null and (published or ranked)),
      (select string_agg(concat(id, seen_as), '' order by id) from ${retiredPositions})
    )) as revision`,
  );
  return row?.revision ?? '';
}

/** The revision once it is not the known one, or the known one at the signal. */
export async function revisionAfter(db: Db, known: string, signal: AbortSignal): Promise<string> {
  const changes = changesOf(db);
  while (!signal.aborted) {
    const hasChanged = await changes.watch([libraries, retiredPositions]);
    const revision = await revisionOf(db);
    if (revision !== known) return revision;
    await pause(LEAST_WAIT_MILLIS, signal);
    await changes.until(hasChanged, signal);
  }
  return known;
}
