import type { LibraryScope } from '@chessdrills/contracts/analysis';
import { PracticeLibraries } from '@chessdrills/contracts/http';
import { prefixed } from '@chessdrills/contracts/http/route';
import type { Handlers } from '../handler';
import { gameHandlers } from './games';
import { manageHandlers } from './manage';
import { uploadHandlers } from './uploads';

const handlersFor = (scope: LibraryScope) => ({
  ...uploadHandlers(scope),
  ...manageHandlers(scope),
  ...gameHandlers(scope),
});

export const libraryHandlers = {
  ...handlersFor('LIBRARY_SCOPE_OWN'),
  ...prefixed('/admin', handlersFor('LIBRARY_SCOPE_SITE')),

  'GET /practice-libraries': async ({ clients, caller }) =>
    PracticeLibraries.parse(await clients.libraries.listPracticeLibraries({}, caller)),

  'GET /admin/statistics/libraries': ({ clients, caller }) => clients.libraries.getLibraryStatistics({}, caller),
} satisfies Handlers;
