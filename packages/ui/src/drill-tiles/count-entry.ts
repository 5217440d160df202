import { DRILL_LABELS } from '@chessdrills/content/drill-labels';
import type { DrillName } from '@chessdrills/drills';
import { CATALOGUE } from './drill-catalogue';

/** Count the square at the player's own level, in the shape of the catalogue's entries. */
export const COUNT_ENTRY = DRILL_LABELS.count;

export const entryOf = (drill: DrillName) => (drill === 'count' ? COUNT_ENTRY : CATALOGUE[drill]);
