import type { Shelf as Owner } from '@chessdrills/contracts/analysis';
import { PracticeLibraries } from '@chessdrills/contracts/http';
import { prefixed } from '@chessdrills/contracts/http/route';
import type { Handlers } from '../handler';
import { gameHandlers } from './games';
import { manageHandlers } from './manage';
import { uploadHandlers } from './uploads';

const handlersFor = (owner: Owner) => ({ ...uploadHandlers(owner), ...manageHandlers(owner), ...gameHandlers(owner) });

export const libraryHandlers = {
  ...handlersFor('SHELF_OWN'),
  ...prefixed('/admin', handlersFor('SHELF_SITE')),

  'GET /practice-libraries': async ({ clients, caller }) =>
    PracticeLibraries.parse(await clients.libraries.listPracticeLibraries({}, caller)),

  'GET /admin/statistics/libraries': ({ clients, caller }) => clients.libraries.getLibraryStatistics({}, caller),
} satisfies Handlers;
