import type { PointsServiceImplementation, PointsStanding } from '@chessdrills/contracts/ranking';
import { DISTANCES, MIN_GUESSES, type Distance } from '@chessdrills/drills';
import {
  invalid,
  nextPageTokenAt,
  pageSizeOf,
  parsePageToken,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { pointsAt, type PointsScore } from '../domain/points';
import { catchUpWith } from '../views/all';
import { PointsTable } from '../views/points-table';
import { recordOf } from '../views/scores';

export const pointsMessage = ({ points, guesses }: PointsScore) => ({ meanPoints: points / guesses, guesses });

export function pointsRpc(context: ServiceContext): PointsServiceImplementation<Called> {
  const { db, clock } = context;

  async function standingOn(
    table: PointsTable,
    distance: Distance,
    playerId: string,
  ): Promise<Partial<PointsStanding>> {
    const score = pointsAt((await recordOf(db, playerId)).guesses ?? [], distance);
    return score ? { rank: await table.rankOf(playerId, score), score: pointsMessage(score) } : {};
  }

  return {
    async getPointsTable(request, { caller }) {
      const distance = DISTANCES.find((known) => known === request.distance);
      if (!distance) throw invalid('INVALID_DISTANCE', 'The distance must be 5 or 10.');
      const offset = parsePageToken(request.pageToken);
      if (caller) await catchUpWith(context, caller.id);

      const table = new PointsTable(db, distance, clock());
      const page = await table.page(offset, pageSizeOf(request));
      const total = await table.total();
      return {
        minGuesses: MIN_GUESSES,
        entries: page.map((row, index) => ({
          rank: offset + index + 1,
          playerId: row.playerId,
          score: pointsMessage(row),
        })),
        total,
        nextPageToken: nextPageTokenAt(offset + page.length, total),
        own: caller && (await standingOn(table, distance, caller.id)),
      };
    },
  };
}
