import type { ServiceContext } from '@chessdrills/runtime';
import type { InPlay } from './in-play';
import type { Players } from './players';

/** What the parts of the service share. */
export interface DrillContext extends ServiceContext {
  players: Players;
  inPlay: InPlay;
}
