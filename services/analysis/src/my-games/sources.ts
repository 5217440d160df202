import type { OwnGameSource } from '@chessdrills/contracts/analysis';
import { isUuid, Refusal, type Db } from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import { problemOf } from '../sites/problems';
import { gameSources, ownGames, type SourceRow } from './schema';

export const noSuchSource = () => new Refusal('NOT_FOUND', 'SOURCE_NOT_FOUND', 'You have no such source of games.');

/** Oldest first. */
export function sourcesOf(db: Db, playerId: string): Promise<SourceRow[]> {
  return db
    .select()
    .from(gameSources)
    .where(eq(gameSources.playerId, playerId))
    .orderBy(gameSources.createdAt, gameSources.id);
}

/** Another player's source is refused as one that does not exist. */
export async function ownSource(db: Db, playerId: string, id: string): Promise<SourceRow> {
  if (!isUuid(id)) throw noSuchSource();
  const [source] = await db
    .select()
    .from(gameSources)
    .where(and(eq(gameSources.id, id), eq(gameSources.playerId, playerId)));
  if (!source) throw noSuchSource();
  return source;
}

export async function sourceMessage(db: Db, source: SourceRow): Promise<OwnGameSource> {
  const { id, site, username, state, variants, fetchedAt } = source;
  const games = await db.$count(ownGames, eq(ownGames.sourceId, id));
  return { id, site, username, state, games, variants, fetchTime: fetchedAt ?? undefined, problem: problemOf(source) };
}
