import type { Routes } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import { providePlayback } from '../playback/playback';
import { ResultPage } from './result-page';
import * as effects from './result.effects';
import { result } from './result.reducer';

export default [
  {
    path: '',
    title: 'Guess the result',
    component: ResultPage,
    providers: [provideState(result), provideEffects(effects), providePlayback()],
  },
] satisfies Routes;
