import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import type { MixedPage } from '../../../sitting/mixed/mix';
import * as effects from './line.effects';
import { line } from './line.reducer';
import { ReviewPage } from './review-page';

export const PAGE: MixedPage = { component: ReviewPage, providers: [provideState(line), provideEffects(effects)] };
