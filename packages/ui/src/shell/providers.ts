import { provideBrowserGlobalErrorListeners } from '@angular/core';
import {
  provideRouter,
  TitleStrategy,
  withComponentInputBinding,
  withInMemoryScrolling,
  withRouterConfig,
  type RouterFeatures,
  type Routes,
} from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState, provideStore } from '@ngrx/store';
import * as sessionEffects from '../session/session.effects';
import { session } from '../session/session.reducer';
import { PageTitles } from './page-titles';
import * as toastEffects from './toast.effects';
import { toast } from './toast.reducer';

/** What the pages need, on the site and in the practice app. */
export function providePages(routes: Routes, feature: RouterFeatures) {
  return [
    provideBrowserGlobalErrorListeners(),
    provideRouter(
      routes,
      withComponentInputBinding(),
      withInMemoryScrolling({ scrollPositionRestoration: 'top' }),
      withRouterConfig({ paramsInheritanceStrategy: 'always' }),
      feature,
    ),
    provideStore(),
    provideState(session),
    provideState(toast),
    provideEffects(sessionEffects, toastEffects),
    { provide: TitleStrategy, useClass: PageTitles },
  ];
}
