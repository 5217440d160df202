import { provideEffects } from '@ngrx/effects';
import type { MixedPage } from '../../../sitting/mixed/mix';
import { providePlayback } from '../playback/playback';
import { ResultPage } from './result-page';
import * as effects from './result.effects';

export const PAGE: MixedPage = { component: ResultPage, providers: [provideEffects(effects), providePlayback()] };
