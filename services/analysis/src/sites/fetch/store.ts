import { uuidFrom, type Db, type ServiceContext } from '@chessdrills/runtime';
import { and, eq, inArray } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import { addGames } from '../../my-games/add-games';
import { gameSources, type SourceRow } from '../../my-games/schema';
import { SiteProblem } from '../problems';
import { fetchedGames } from '../schema';
import { NEW_CURSOR, sift, type Arrival, type Cursor } from './cursor';

const keyOf = ({ id }: Arrival) => uuidFrom(createHash('sha256').update(id).digest('hex'));

/** Those that the source has not dealt with, each once. */
export async function unmet(db: Db, sourceId: string, arrivals: Arrival[]): Promise<Arrival[]> {
  if (arrivals.length === 0) return [];
  const byKey = new Map(arrivals.map((arrival) => [keyOf(arrival), arrival]));
  const met = await db
    .select({ key: fetchedGames.key })
    .from(fetchedGames)
    .where(and(eq(fetchedGames.sourceId, sourceId), inArray(fetchedGames.key, [...byKey.keys()])));
  for (const { key } of met) byKey.delete(key);
  return [...byKey.values()];
}

/** For games that it has not met, under the source's lock. */
export async function storeArrivals(
  tx: Db,
  context: ServiceContext,
  source: SourceRow,
  arrivals: Arrival[],
): Promise<Cursor> {
  const { cursor, met, taken } = sift(source.cursor ?? NEW_CURSOR, arrivals);
  if (met.length === 0) return cursor;
  await tx.insert(fetchedGames).values(met.map((arrival) => ({ sourceId: source.id, key: keyOf(arrival) })));
  const games = taken.flatMap(({ content }) => (typeof content === 'object' ? [content] : []));
  const { at = context.clock(), games: firstPlace = 0 } = cursor.stored ?? {};
  const { beyondLimit } = await addGames(context, tx, source, games, { addedAt: new Date(at), firstPlace });
  if (beyondLimit > 0) throw new SiteProblem('TOO_MANY_GAMES');
  cursor.stored = { at, games: firstPlace + games.length };
  const variants = source.variants + taken.filter(({ content }) => content === 'variant').length;
  await tx.update(gameSources).set({ cursor, variants }).where(eq(gameSources.id, source.id));
  return cursor;
}
