import { provideHttpClient, withInterceptors } from '@angular/common/http';
import type { ApplicationConfig } from '@angular/core';
import { withPreloading } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { routes } from './app.routes';
import { idempotencyKeys } from './shared/api/idempotency';
import { asPageOwner } from './shared/session/page-owner';
import * as downloadEffects from './shell/downloads.effects';
import * as pageOwnerEffects from './shell/page-owner.effects';
import { PreloadPlayersPages } from './shell/preloading';
import { providePages } from './shell/providers';

export const appConfig: ApplicationConfig = {
  providers: [
    providePages(routes, withPreloading(PreloadPlayersPages)),
    provideHttpClient(withInterceptors([idempotencyKeys(), asPageOwner])),
    provideEffects(pageOwnerEffects, downloadEffects),
  ],
};
