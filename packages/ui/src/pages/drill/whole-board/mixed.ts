import type { MixedPage } from '../../../sitting/mixed/mix';
import { WholeBoardPage } from './whole-board-page';

export const PAGE: MixedPage = { component: WholeBoardPage };
