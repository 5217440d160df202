import type { PointsTable } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import type { Call, Handlers } from './handler';

const tableHandler =
  (distance: PointsTable['distance']) =>
  async ({ clients, sessions, query, request }: Call<'GET /rankings/result5'>) => {
    const asked = { ...query, distance };
    const { entries, own, ...table } = await clients.points.getPointsTable(asked, await sessions.optional(request));
    const { names } = await clients.account.getNames({ playerIds: entries.map(({ playerId }) => playerId) });
    return {
      ...table,
      distance,
      entries: entries.flatMap(({ rank, playerId, score }) => {
        const name = names[playerId];
        return name ? { rank, ...name, ...present(score) } : [];
      }),
      nextPageToken: table.nextPageToken || null,
      own: own ? { rank: own.rank ?? null, ...(own.score ?? { meanPoints: null, guesses: 0 }) } : null,
    };
  };

export const pointsHandlers = {
  'GET /rankings/result5': tableHandler(5),
  'GET /rankings/result10': tableHandler(10),
} satisfies Handlers;
