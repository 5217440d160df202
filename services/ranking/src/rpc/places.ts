import type { HeldPlace, RankingServiceImplementation } from '@chessdrills/contracts/ranking';
import {
  nextPageTokenAt,
  pageSizeOf,
  parsePageToken,
  playerIdIn,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { editionAt } from '../domain/months';
import { catchUpWith } from '../views/all';
import type { Editions } from '../views/editions';
import { pointsMessage, scoreMessage, tableMessage } from './messages';

export function placesRpc(
  context: ServiceContext,
  editions: Editions,
): Pick<RankingServiceImplementation<Called>, 'getPlaces'> {
  return {
    async getPlaces(request, { caller }) {
      const [playerId, offset] = [playerIdIn(request), parsePageToken(request.pageToken)];
      if (caller?.id === playerId) await catchUpWith(context, playerId);
      const listing = await editions.listing(playerId);
      const places: HeldPlace[] = [];
      // A rank in a finished month takes a count of the players ahead, so only this page's are worked out.
      for (const { ranked, score } of listing.slice(offset, offset + pageSizeOf(request))) {
        const [{ table, rules }, rank] = [ranked, await ranked.rankOf(playerId, score)];
        places.push({
          table: tableMessage(table),
          edition: rules.month ? editionAt(rules.month, context.clock()) : undefined,
          rank,
          // A count that is reused may be behind.
          total: Math.max(rank, await editions.sizes.of(ranked)),
          score: rules.scoredBy === 'efficiency' ? scoreMessage(score, rules) : undefined,
          points: rules.scoredBy === 'points' ? pointsMessage(score) : undefined,
        });
      }
      return { places, nextPageToken: nextPageTokenAt(offset + places.length, listing.length) };
    },
  };
}
