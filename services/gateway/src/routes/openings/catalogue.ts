import { NamedLines, NamedLinesQuery, StarterSets } from '@chessdrills/contracts/http';
import { FAILS, type Api, type Backend } from '../route';

export function catalogueRoutes(api: Api, { clients }: Backend): void {
  const tags = ['Openings'];

  api.get(
    '/openings/lines',
    {
      schema: {
        tags,
        summary: 'Search the named lines, most played first',
        querystring: NamedLinesQuery,
        response: { 200: NamedLines, ...FAILS },
      },
    },
    async (request) => {
      const page = await clients.repertoires.searchLines(request.query);
      return { ...page, nextPageToken: page.nextPageToken || null };
    },
  );

  api.get(
    '/openings/starters',
    { schema: { tags, summary: 'The ready-made repertoires', response: { 200: StarterSets, ...FAILS } } },
    async () => (await clients.repertoires.listStarters({})) as StarterSets,
  );
}
