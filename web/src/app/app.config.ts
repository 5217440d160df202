import { provideHttpClient, withInterceptors } from '@angular/common/http';
import { provideBrowserGlobalErrorListeners, type ApplicationConfig } from '@angular/core';
import {
  provideRouter,
  TitleStrategy,
  withComponentInputBinding,
  withInMemoryScrolling,
  withPreloading,
  withRouterConfig,
} from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState, provideStore } from '@ngrx/store';
import { routes } from './app.routes';
import { HttpQuestionSource } from './shared/questions/http-question-source';
import { QuestionSource } from './shared/questions/question-source';
import * as remoteEffects from './shared/remote/remote.effects';
import { remote } from './shared/remote/remote.reducer';
import { noticeExpiry } from './shared/session/notice-expiry';
import * as sessionEffects from './shared/session/session.effects';
import { session } from './shared/session/session.reducer';
import { AFTER_SITTING } from './shared/sitting/after-sitting';
import { TodayNext } from './shared/today/today-next';
import { PageTitles } from './shell/page-titles';
import { PreloadPlayersPages } from './shell/preloading';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideHttpClient(withInterceptors([noticeExpiry])),
    provideRouter(
      routes,
      withComponentInputBinding(),
      withInMemoryScrolling({ scrollPositionRestoration: 'top' }),
      withPreloading(PreloadPlayersPages),
      withRouterConfig({ paramsInheritanceStrategy: 'always' }),
    ),
    provideStore(),
    provideState(session),
    provideState(remote),
    provideEffects(sessionEffects, remoteEffects),
    { provide: TitleStrategy, useClass: PageTitles },
    { provide: QuestionSource, useClass: HttpQuestionSource },
    { provide: AFTER_SITTING, useValue: TodayNext },
  ],
};
