import type { AddRepertoireRequest } from '@chessdrills/contracts/drill';
import { NewRepertoire, OpeningsDue, Repertoire, RepertoireChange, Repertoires } from '@chessdrills/contracts/http';
import { asPgn, DOWNLOAD, PGN_FILE } from '../downloads';
import { DONE, FAILS, type Api, type Backend, type Door } from '../route';
import { OWN, PATH, progressBody, repertoireBody, RepertoireParams as params } from './bodies';

function sourceIn(body: NewRepertoire): AddRepertoireRequest['source'] {
  if ('starter' in body) return { $case: 'starter', value: body.starter };
  return { $case: 'line', value: { moves: body.line, colour: body.colour, variations: body.variations } };
}

export function addRoute(api: Api, { clients }: Backend, { path, common, caller }: Door): void {
  api.post(
    path,
    {
      schema: {
        ...common,
        summary: 'Study a starter set or a named line. A repeat returns the first',
        body: NewRepertoire,
        response: { 200: Repertoire, ...FAILS },
      },
    },
    async (request) => {
      const source = sourceIn(request.body);
      const added = await clients.repertoires.addRepertoire({ source }, await caller(request));
      return repertoireBody(added.repertoire);
    },
  );
}

export function repertoireRoutes(api: Api, backend: Backend): void {
  const { clients, sessions } = backend;

  api.get(
    '/openings/due',
    {
      schema: {
        ...OWN,
        summary: 'How many of your cards are due, and how many are new',
        response: { 200: OpeningsDue, ...FAILS },
      },
    },
    async (request) =>
      progressBody((await clients.repertoires.listRepertoires({}, await sessions.required(request))).progress),
  );

  api.get(
    PATH,
    { schema: { ...OWN, summary: 'Your repertoires', response: { 200: Repertoires, ...FAILS } } },
    async (request) => {
      const { repertoires, progress } = await clients.repertoires.listRepertoires({}, await sessions.required(request));
      return { repertoires: repertoires.map(repertoireBody), progress: progressBody(progress) };
    },
  );

  addRoute(api, backend, { path: PATH, common: OWN, caller: (request) => sessions.required(request) });

  api.patch(
    `${PATH}/:id`,
    {
      schema: {
        ...OWN,
        summary: 'Rename a repertoire',
        params,
        body: RepertoireChange,
        response: { 200: Repertoire, ...FAILS },
      },
    },
    async (request) => {
      const change = { repertoireId: request.params.id, ...request.body };
      const renamed = await clients.repertoires.renameRepertoire(change, await sessions.required(request));
      return repertoireBody(renamed.repertoire);
    },
  );

  api.delete(
    `${PATH}/:id`,
    {
      schema: { ...OWN, summary: 'Remove a repertoire. Your progress in its positions stays', params, response: DONE },
    },
    async (request, reply) => {
      await clients.repertoires.removeRepertoire({ repertoireId: request.params.id }, await sessions.required(request));
      return reply.status(204).send(null);
    },
  );

  api.get(
    `${PATH}/:id/pgn`,
    {
      ...DOWNLOAD,
      schema: {
        ...OWN,
        summary: 'A repertoire as PGN',
        params,
        response: PGN_FILE,
      },
    },
    async (request, reply) => {
      const named = { repertoireId: request.params.id };
      const { name, pgn } = await clients.repertoires.exportRepertoire(named, await sessions.required(request));
      return asPgn(reply, name, 'repertoire').send(pgn);
    },
  );
}
