import { StarterSets } from '@chessdrills/contracts/http';
import type { Handlers } from '../handler';

export const catalogueHandlers = {
  'GET /openings/lines': async ({ clients, query }) => {
    const page = await clients.repertoires.searchLines(query);
    return { ...page, nextPageToken: page.nextPageToken || null };
  },

  'GET /openings/starters': async ({ clients }) => StarterSets.parse(await clients.repertoires.listStarters({})),
} satisfies Handlers;
