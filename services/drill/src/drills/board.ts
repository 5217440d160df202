import { count } from './count';
import type { DrillModule } from './module';

/** Its messages are those of count the square. */
export const board: DrillModule<'board'> = { ...count, ranked: false };
