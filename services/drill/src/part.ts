import type { Service, ServiceContext, View } from '@chessdrills/runtime';

/** A part of the service with tables and calls of its own. */
export interface Part extends Pick<Service, 'records'> {
  views: View[];
  start(context: ServiceContext): void;
}
