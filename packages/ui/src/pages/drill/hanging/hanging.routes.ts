import type { Routes } from '@angular/router';
import { providePlayback } from '../playback/playback';
import { HangingPage } from './hanging-page';

export default [
  { path: '', title: 'Hanging pieces', component: HangingPage, providers: [providePlayback()] },
] satisfies Routes;
