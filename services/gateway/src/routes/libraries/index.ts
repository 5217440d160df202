import { LibraryStatistics, PracticeLibraries } from '@chessdrills/contracts/http';
import { FAILS, SIGNED_IN, type Api, type Backend } from '../route';
import { gameRoutes } from './games';
import { manageRoutes } from './manage';
import { SHELVES } from './shelves';
import { uploadRoutes } from './uploads';

export function libraryRoutes(api: Api, backend: Backend): void {
  const { clients, sessions } = backend;
  for (const shelf of SHELVES) {
    uploadRoutes(api, backend, { ...shelf, caller: (request) => sessions.required(request) });
    for (const routes of [manageRoutes, gameRoutes]) routes(api, backend, shelf);
  }

  api.get(
    '/practice-libraries',
    {
      schema: {
        tags: ['Questions'],
        security: SIGNED_IN,
        summary: 'The libraries that you can practise on: the published ones, and your own',
        response: { 200: PracticeLibraries, ...FAILS },
      },
    },
    async (request) =>
      (await clients.libraries.listPracticeLibraries({}, await sessions.required(request))) as PracticeLibraries,
  );

  api.get(
    '/admin/statistics/libraries',
    {
      schema: {
        ...SHELVES[1].common,
        summary: 'How many positions are in play, and how many reports are open',
        response: { 200: LibraryStatistics, ...FAILS },
      },
    },
    async (request) => clients.libraries.getLibraryStatistics({}, await sessions.required(request)),
  );
}
