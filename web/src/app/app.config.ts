import { provideHttpClient, withInterceptors } from '@angular/common/http';
import type { ApplicationConfig } from '@angular/core';
import { TitleStrategy, withPreloading } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { routes } from './app.routes';
import { idempotencyKeys } from './shell/idempotency';
import { PageHead } from './shell/page-head';
import { asPageOwner } from './shell/page-owner';
import * as downloadEffects from './shell/downloads.effects';
import * as pageOwnerEffects from './shell/page-owner.effects';
import { PreloadPlayersPages } from './shell/preloading';
import { providePages } from '@chessdrills/ui/shell/providers';

export const appConfig: ApplicationConfig = {
  providers: [
    providePages(routes, withPreloading(PreloadPlayersPages)),
    { provide: TitleStrategy, useClass: PageHead },
    provideHttpClient(withInterceptors([idempotencyKeys(), asPageOwner])),
    provideEffects(pageOwnerEffects, downloadEffects),
  ],
};
