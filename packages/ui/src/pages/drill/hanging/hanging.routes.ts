import type { Routes } from '@angular/router';
import { provideState } from '@ngrx/store';
import { providePlayback } from '../playback/playback';
import { HangingPage } from './hanging-page';
import { hanging } from './hanging.reducer';

export default [
  { path: '', title: 'Hanging pieces', component: HangingPage, providers: [provideState(hanging), providePlayback()] },
] satisfies Routes;
