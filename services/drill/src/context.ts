import type { ServiceContext } from '@chessdrills/runtime';
import type { InPlay } from './in-play';
import type { Players } from './players';
import type { Calibrator } from './ratings/calibrator';

/** What the service's features share. */
export interface DrillContext extends ServiceContext {
  players: Players;
  inPlay: InPlay;
  calibrator: Calibrator;
}
