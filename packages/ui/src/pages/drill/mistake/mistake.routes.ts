import type { Routes } from '@angular/router';
import { CATALOGUE } from '../../../drill-tiles/drill-catalogue';
import { providePlayback } from '../playback/playback';
import { MistakePage } from './mistake-page';

export default [
  { path: '', title: CATALOGUE.mistake.name, component: MistakePage, providers: [providePlayback()] },
] satisfies Routes;
