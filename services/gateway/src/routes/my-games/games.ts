import { asPgn } from '../downloads';
import type { Handlers } from '../handler';
import { gameBody, mistakesBody, reportBody, reviewBody, sourceBody } from './bodies';

/** Thousands of games are read or removed in steps, between other players' requests. */
export const IN_STEPS = { deadlineMillis: 60_000 };

export const myGamesHandlers = {
  'GET /games/sources': async ({ clients, caller }) => ({
    sources: (await clients.myGames.listSources({}, caller)).sources.map(sourceBody),
  }),

  'DELETE /games/sources/:id': ({ clients, caller, params }) =>
    clients.myGames.removeSource({ sourceId: params.id }, { ...caller, ...IN_STEPS }),

  'GET /games/report': async ({ clients, caller }) =>
    reportBody(await clients.myGames.getGamesReport({}, { ...caller, ...IN_STEPS })),

  'GET /games/mistakes': async ({ clients, caller, query: { pageSize, pageToken, colour, ...filter } }) => {
    const request = { pageSize, pageToken, filter: { ...filter, color: colour } };
    return mistakesBody(await clients.myGames.listOwnMistakes(request, { ...caller, ...IN_STEPS }));
  },

  'GET /games/reviews': async ({ clients, caller, query }) => {
    const { games, total, nextPageToken } = await clients.myGames.listOwnGames(query, caller);
    return { games: games.map(gameBody), total, nextPageToken: nextPageToken || null };
  },

  'GET /games/reviews/:id': async ({ clients, caller, params }) =>
    reviewBody(await clients.myGames.getOwnGame({ gameId: params.id }, caller)),

  'GET /games/reviews/:id/pgn': async ({ clients, caller, params, reply }) => {
    const { name, pgn } = await clients.myGames.exportOwnGame({ gameId: params.id }, caller);
    return asPgn(reply, name, 'game').send(pgn);
  },

  'DELETE /games/reviews/:id': ({ clients, caller, params }) =>
    clients.myGames.removeOwnGame({ gameId: params.id }, caller),
} satisfies Handlers;
