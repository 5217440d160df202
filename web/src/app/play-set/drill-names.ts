import type { DrillName } from '@chessdrills/contracts/http';
import { DRILL_TITLES } from '@chessdrills/ui/drill-tiles/drill-catalogue';

/** The mistakes in a set are its maker's, and not the player's. */
export const NAMES_IN_A_SET: Record<DrillName, string> = { ...DRILL_TITLES, mistake: 'Find a better move' };
