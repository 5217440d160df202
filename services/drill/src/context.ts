import type { Service, ServiceContext, View } from '@chessdrills/runtime';
import type { InPlay } from './in-play';
import type { Players } from './players';

/** What the service's features share. */
export interface DrillContext extends ServiceContext {
  players: Players;
  inPlay: InPlay;
}

/** Has tables and calls of its own. */
export interface Feature extends Pick<Service, 'records'> {
  views: View[];
  start(context: DrillContext): void;
}
