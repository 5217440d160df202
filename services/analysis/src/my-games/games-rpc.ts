import type { MyGamesServiceImplementation } from '@chessdrills/contracts/analysis';
import { reviewCodec } from '@chessdrills/contracts/codecs';
import { annotatedPgn, showReview } from '@chessdrills/drills';
import {
  asPlayer,
  nextPageTokenAt,
  pageSizeOf,
  parsePageToken,
  signedIn,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { countGames, gamesOf, NEWEST_FIRST, ownGame } from './games';
import { cardsIn, gameMessage } from './messages';
import { removeGame, removeSource } from './remove';
import { ownGames } from './schema';
import { ownSource, sourceMessage, sourcesOf } from './sources';

type Methods = 'listSources' | 'removeSource' | 'listOwnGames' | 'getOwnGame' | 'exportOwnGame' | 'removeOwnGame';

export function gamesRpc(
  context: Pick<ServiceContext, 'db' | 'jobs' | 'scrub'>,
): Pick<MyGamesServiceImplementation<Called>, Methods> {
  const { db, scrub } = context;
  return {
    async listSources(_request, call) {
      const sources = await sourcesOf(db, signedIn(call).id);
      return { sources: await Promise.all(sources.map((source) => sourceMessage(db, source))) };
    },

    async removeSource({ sourceId }, call) {
      await removeSource(context, await ownSource(db, asPlayer(call).id, sourceId));
      scrub();
      return {};
    },

    async listOwnGames(request, call) {
      const { id: playerId } = signedIn(call);
      const [offset, size] = [parsePageToken(request.pageToken), pageSizeOf(request)];
      const { id, side, state, game, digest } = ownGames;
      const rows = await db
        .select({ id, side, state, game, digest })
        .from(ownGames)
        .where(gamesOf(playerId))
        .orderBy(...NEWEST_FIRST)
        .offset(offset)
        .limit(size);
      const total = await countGames(db, playerId);
      return { games: rows.map(gameMessage), total, nextPageToken: nextPageTokenAt(offset + size, total) };
    },

    async getOwnGame({ gameId }, call) {
      const row = await ownGame(db, signedIn(call).id, gameId);
      const { startFen, moves } = row.game;
      if (!row.review) return { game: gameMessage(row), startFen, moves };
      const [shown, cardOf] = [showReview(row.game, row.review), await cardsIn(db, [row.id])];
      const mistakes = shown.mistakes.map((mistake) => ({ ...mistake, card: cardOf(row.id, mistake.ply) }));
      return { game: gameMessage(row), startFen, moves, review: reviewCodec.encode({ ...shown, mistakes }) };
    },

    async exportOwnGame({ gameId }, call) {
      const { game, review } = await ownGame(db, signedIn(call).id, gameId);
      const name = [game.tags.White, game.tags.Black].filter(Boolean).join(' - ');
      return { pgn: annotatedPgn(game, review ?? undefined), name };
    },

    async removeOwnGame({ gameId }, call) {
      await removeGame(db, await ownGame(db, asPlayer(call).id, gameId));
      scrub();
      return {};
    },
  };
}
