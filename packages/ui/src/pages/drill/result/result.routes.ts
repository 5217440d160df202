import type { Routes } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { providePlayback } from '../playback/playback';
import { ResultPage } from './result-page';
import * as effects from './result.effects';

export default [
  {
    path: '',
    title: 'Guess the result',
    component: ResultPage,
    providers: [provideEffects(effects), providePlayback()],
  },
] satisfies Routes;
