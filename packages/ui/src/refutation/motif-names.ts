import type { Motif } from '@chessdrills/chess';

export const MOTIF_NAMES: Record<Motif, string> = {
  hanging: 'Hanging piece',
  miscount: 'Lost exchange',
  fork: 'Fork',
  pin: 'Pin',
  skewer: 'Skewer',
  discovery: 'Discovered attack',
  trapped: 'Trapped piece',
  overload: 'Removed defender',
  mate: 'Mate',
  promotion: 'Promotion',
  missed: 'Missed win',
};
