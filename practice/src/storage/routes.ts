import { inject } from '@angular/core';
import { PRACTICE_DATABASE } from '@chessdrills/ui/practice-data/database';
import { deleteDB } from 'idb';
import type { LocalRoutes } from '../backend/local-route';
import { forgetOpenQuestion } from '../questions/device';
import { DATABASE } from './database';

export function storageRoutes(database = inject(DATABASE)): LocalRoutes {
  return {
    // The browser asks the app's other tabs to let go of the storage, and they then start afresh too.
    async 'DELETE /device/storage'() {
      database.close();
      await deleteDB(PRACTICE_DATABASE);
      forgetOpenQuestion();
      location.reload();
      // An answer would have the pages read the storage that has gone.
      return new Promise<void>(() => undefined);
    },
  };
}
