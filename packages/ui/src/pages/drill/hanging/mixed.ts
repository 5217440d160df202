import type { MixedPage } from '../../../sitting/mixed/mix';
import { providePlayback } from '../playback/playback';
import { HangingPage } from './hanging-page';

export const PAGE: MixedPage = { component: HangingPage, providers: [providePlayback()] };
