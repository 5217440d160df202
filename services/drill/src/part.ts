import type { Service, View } from '@chessdrills/runtime';
import type { DrillContext } from './context';

/** A part of the service with tables and calls of its own. */
export interface Part extends Pick<Service, 'records'> {
  views: View[];
  start(context: DrillContext): void;
}
