import type { GameTallyServiceImplementation } from '@chessdrills/contracts/analysis';
import { present } from '@chessdrills/contracts/present';
import type { Db } from '@chessdrills/runtime';
import { and, gt, isNotNull, lt } from 'drizzle-orm';
import { ownGames } from './schema';

const PAGE_SIZE = 1_000;

export function gameTalliesRpc(db: Db): GameTallyServiceImplementation {
  const { id, playerId, playedAt, addedAt, digest } = ownGames;
  return {
    async listGameTallies({ addedBefore, pageToken }) {
      const counts = and(isNotNull(digest), isNotNull(playedAt), lt(addedAt, present(addedBefore)));
      const rows = await db
        .select({ id, playerId, playedAt, addedAt, digest })
        .from(ownGames)
        .where(and(counts, pageToken ? gt(id, pageToken) : undefined))
        .orderBy(id)
        .limit(PAGE_SIZE);
      const games = rows.map((row) => {
        const { moves, mistakes } = present(row.digest ?? undefined);
        return {
          playerId: row.playerId,
          playTime: row.playedAt ?? undefined,
          addTime: row.addedAt,
          moves: moves.opening + moves.middlegame + moves.endgame,
          mistakes: mistakes.length,
        };
      });
      return { games, nextPageToken: rows[PAGE_SIZE - 1]?.id ?? '' };
    },
  };
}
