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
    provideEffects(sessionEffects),
    { provide: TitleStrategy, useClass: PageTitles },
  ];
}
