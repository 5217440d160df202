import { gameIdentity, REVIEW_LIMITS, type GameOfPlayer } from '@chessdrills/drills';
import { insertAll, isAnyOf, Refusal, uuidFrom, type Db, type ServiceContext } from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import { createHash, randomUUID } from 'node:crypto';
import { formatCount } from '../domain/limits';
import { lockPlayer } from '../records/libraries';
import { countGames } from './games';
import { queueReviews } from './review-queue';
import { gameSources, ownGames, removedGames, type SourceRow } from './schema';
import { noSuchSource } from './sources';
import { takeOverFromFiles } from './take-over';

type Source = Pick<SourceRow, 'id' | 'playerId' | 'site'>;

/** Storing this many holds up the embedded database for a few milliseconds. */
export const GAMES_A_STEP = 25;

export const NO_ROOM = `An account keeps up to ${formatCount(REVIEW_LIMITS.games)} games. Remove some games, or a source, to add more.`;

export const noRoom = () => new Refusal('FAILED_PRECONDITION', 'NO_ROOM_FOR_GAMES', NO_ROOM);

const fingerprintOf = ({ game }: GameOfPlayer) =>
  uuidFrom(createHash('sha256').update(gameIdentity(game)).digest('hex'));

const byFingerprint = (games: GameOfPlayer[]) => new Map(games.map((game) => [fingerprintOf(game), game]));

/** By fingerprint, in order. A removed game is new only in a file, as the player then asks for it. */
export async function newGames(db: Db, { playerId, site }: Omit<Source, 'id'>, games: GameOfPlayer[]) {
  const fresh = byFingerprint(games);
  for (const table of site === 'file' ? [ownGames] : [ownGames, removedGames]) {
    const known = await db
      .select({ fingerprint: table.fingerprint })
      .from(table)
      .where(and(eq(table.playerId, playerId), isAnyOf(table.fingerprint, [...fresh.keys()])));
    for (const { fingerprint } of known) fresh.delete(fingerprint);
  }
  return [...fresh];
}

/**
 * Stores a source's new games, which come newest first, and queues their review. It takes the player's lock, so call it
 * before any other write of `tx`. Refuses if the source has been removed. `beyondLimit` games found no room.
 * The steps of one file or fetch share `addedAt`, and each has its `firstPlace` in it.
 */
export async function addGames(
  { clock, jobs }: Pick<ServiceContext, 'clock' | 'jobs'>,
  tx: Db,
  source: Source,
  games: GameOfPlayer[],
  { addedAt = new Date(clock()), firstPlace = 0 } = {},
): Promise<{ added: number; known: number; beyondLimit: number }> {
  const { id: sourceId, playerId } = source;
  await lockPlayer(tx, playerId);
  if ((await tx.$count(gameSources, eq(gameSources.id, sourceId))) === 0) throw noSuchSource();
  await takeOverFromFiles(tx, source, byFingerprint(games));
  const fresh = await newGames(tx, source, games);
  const room = fresh.length > 0 ? Math.max(0, REVIEW_LIMITS.games - (await countGames(tx, playerId))) : 0;
  const rows = fresh.slice(0, room).map(([fingerprint, { game, side }], index) => ({
    ...{ id: randomUUID(), playerId, sourceId, fingerprint, side, game, addedAt },
    playedAt: game.playedAt === null ? null : new Date(game.playedAt),
    place: firstPlace + index,
    state: 'waiting' as const,
  }));
  await insertAll(tx, ownGames, rows);
  if (rows.length > 0) await queueReviews(jobs(), tx, playerId);
  return { added: rows.length, known: games.length - fresh.length, beyondLimit: fresh.length - rows.length };
}
