import type { MixedPage } from '../../../sitting/mixed/mix';
import { CountPage } from './count-page';

/** The mode is one that saves no level as the player's choice. */
export const PAGE: MixedPage = { component: CountPage, inputs: { mode: 'position' } };
