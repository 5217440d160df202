import type { MixedPage } from '../../../sitting/mixed/mix';
import { providePlayback } from '../playback/playback';
import { MistakePage } from './mistake-page';

export const PAGE: MixedPage = { component: MistakePage, providers: [providePlayback()] };
