import { provideHttpClient, withInterceptors } from '@angular/common/http';
import type { ApplicationConfig } from '@angular/core';
import { withPreloading } from '@angular/router';
import { routes } from './app.routes';
import { noticeExpiry } from './shared/session/notice-expiry';
import { AFTER_SITTING } from './shared/sitting/after-sitting';
import { TodayNext } from './shared/today/today-next';
import { PreloadPlayersPages } from './shell/preloading';
import { providePages } from './shell/providers';

export const appConfig: ApplicationConfig = {
  providers: [
    providePages(routes, withPreloading(PreloadPlayersPages)),
    provideHttpClient(withInterceptors([noticeExpiry])),
    { provide: AFTER_SITTING, useValue: TodayNext },
  ],
};
