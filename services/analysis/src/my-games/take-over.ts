import { present } from '@chessdrills/contracts/present';
import type { GameOfPlayer } from '@chessdrills/drills';
import { isAnyOf, type Db } from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import { gamesOf } from './games';
import { deleteGames } from './remove';
import { gameSources, ownGames, removedGames, type SourceRow } from './schema';

/**
 * Deals with the games, given by fingerprint, that a file has brought already. One that is held as the other side's is
 * deleted, to be added afresh. A name takes the rest, as it would never fetch them again if they went with the file.
 */
export async function takeOverFromFiles(
  tx: Db,
  { id: sourceId, playerId, site }: Pick<SourceRow, 'id' | 'playerId' | 'site'>,
  games: Map<string, GameOfPlayer>,
): Promise<void> {
  const { fingerprint, side } = ownGames;
  const held = await tx
    .select({ fingerprint, side })
    .from(ownGames)
    .innerJoin(gameSources, eq(gameSources.id, ownGames.sourceId))
    .where(and(gamesOf(playerId), isAnyOf(fingerprint, [...games.keys()]), eq(gameSources.site, 'file')));
  const [same, turned]: [string[], string[]] = [[], []];
  for (const row of held) (games.get(row.fingerprint)?.side === row.side ? same : turned).push(row.fingerprint);
  const among = (some: string[]) => present(and(gamesOf(playerId), isAnyOf(fingerprint, some)));

  if (site !== 'file' && same.length > 0) await tx.update(ownGames).set({ sourceId }).where(among(same));
  if (turned.length === 0) return;
  await deleteGames(tx, playerId, among(turned));
  // A removal from before the file brought it back would keep a fetch from adding it.
  await tx
    .delete(removedGames)
    .where(and(eq(removedGames.playerId, playerId), isAnyOf(removedGames.fingerprint, turned)));
}
