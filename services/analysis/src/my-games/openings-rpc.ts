import type { GameOpeningServiceImplementation } from '@chessdrills/contracts/analysis';
import { EXIT_LIMITS } from '@chessdrills/drills';
import { signedIn, type Called, type Db } from '@chessdrills/runtime';
import { gamesOf, NEWEST_FIRST, ownGame } from './games';
import { ownGames } from './schema';

export function gameOpeningsRpc(db: Db): GameOpeningServiceImplementation<Called> {
  const newest = (playerId: string) =>
    db
      .select({ id: ownGames.id, side: ownGames.side, game: ownGames.game })
      .from(ownGames)
      .where(gamesOf(playerId))
      .orderBy(...NEWEST_FIRST)
      .limit(EXIT_LIMITS.games);

  return {
    async listGameOpenings({ gameId }, call) {
      const playerId = signedIn(call).id;
      const rows = gameId === undefined ? await newest(playerId) : [await ownGame(db, playerId, gameId)];
      return {
        games: rows.map(({ id, side, game: { startFen, moves } }) => {
          return { id, side, startFen, moves: moves.slice(0, EXIT_LIMITS.plies) };
        }),
      };
    },
  };
}
