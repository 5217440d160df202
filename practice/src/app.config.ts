import { provideHttpClient, withFetch } from '@angular/common/http';
import { inject, type ApplicationConfig } from '@angular/core';
import { withHashLocation } from '@angular/router';
import { embeddedStockfish } from '@chessdrills/engine/worker';
import { BACKEND } from '@chessdrills/ui/api/backend';
import { ENGINE_LAUNCH } from '@chessdrills/ui/engine/browser-engine';
import { GAME_PGN } from '@chessdrills/ui/pages/games/game-pgn';
import { REPERTOIRE_URL } from '@chessdrills/ui/pages/openings/repertoire-url';
import type { PracticeDatabase, StoredRegistration } from '@chessdrills/ui/practice-data/database';
import { IS_PRACTICE_APP } from '@chessdrills/ui/practice-data/is-practice-app';
import { AFTER_SITTING } from '@chessdrills/ui/sitting/after-sitting';
import { providePages } from '@chessdrills/ui/shell/providers';
import { routes } from './app.routes';
import { localBackend } from './backend/local-backend';
import { gamePgn } from './games/routes';
import { Repertoires } from './openings/repertoires';
import { packedStockfish } from './packed-files';
import { DATABASE } from './storage/database';
import { IS_DOWNLOADED } from './site/address';
import { AfterSitting } from './site/after-sitting';
import { STORED_REGISTRATION } from './site/registration';

function repertoireUrl(repertoires = inject(Repertoires)) {
  return (id: string) => repertoires.downloadUrl(id);
}

export function appConfig(database: PracticeDatabase, registration?: StoredRegistration): ApplicationConfig {
  return {
    providers: [
      providePages(routes, withHashLocation()),
      provideHttpClient(withFetch()),
      { provide: BACKEND, useFactory: localBackend },
      { provide: DATABASE, useValue: database },
      { provide: STORED_REGISTRATION, useValue: registration ?? null },
      { provide: IS_PRACTICE_APP, useValue: true },
      { provide: REPERTOIRE_URL, useFactory: repertoireUrl },
      { provide: GAME_PGN, useFactory: gamePgn },
      { provide: AFTER_SITTING, useValue: AfterSitting },
      IS_DOWNLOADED ? { provide: ENGINE_LAUNCH, useValue: embeddedStockfish(packedStockfish) } : [],
    ],
  };
}
