import type { Routes } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import { provideSitting } from '../../sitting/sitting';
import * as lineEffects from './review/line.effects';
import { line } from './review/line.reducer';
import { ReviewPage } from './review/review-page';
import { OpeningsPage } from './repertoires/openings-page';
import { RepertoirePage } from './repertoires/repertoire-page';

export default [
  { path: '', pathMatch: 'full', title: 'Openings', component: OpeningsPage },
  {
    path: 'review',
    title: 'Review openings',
    component: ReviewPage,
    providers: [provideSitting(), provideState(line), provideEffects(lineEffects)],
  },
  { path: 'repertoires/:id', title: 'Repertoire', component: RepertoirePage },
] satisfies Routes;
