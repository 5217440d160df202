import { Distance, PageQuery, PointsTable } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { FAILS, type Api, type Backend } from './route';

export function pointsRoutes(api: Api, { clients, sessions }: Backend): void {
  for (const distance of Distance.values) {
    api.get(
      `/rankings/result${distance}`,
      {
        schema: {
          tags: ['Rankings'],
          summary: `A page of the points table for guessing the result ${distance} moves before the end`,
          querystring: PageQuery,
          response: { 200: PointsTable, ...FAILS },
        },
      },
      async (request) => {
        const query = { ...request.query, distance };
        const { entries, own, ...table } = await clients.points.getPointsTable(query, await sessions.optional(request));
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
      },
    );
  }
}
