import type { Routes } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import { ProgressPage } from './progress-page';
import * as effects from './progress.effects';
import { progress } from './progress.reducer';

export default [
  {
    path: '',
    title: 'Progress',
    component: ProgressPage,
    providers: [provideState(progress), provideEffects(effects)],
  },
] satisfies Routes;
