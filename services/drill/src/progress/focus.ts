import type { DrillName } from '@chessdrills/drills';
import { Refusal } from '@chessdrills/runtime';
import type { DrawnQuestion } from '../domain/events';
import type { Order } from '../drills/module';

/** A question for a sitting whose focus is the player's misses or their weak spot. */
export function drawFocused(_drill: DrillName, _order: Order): Promise<DrawnQuestion> {
  return Promise.reject(new Refusal('UNIMPLEMENTED', 'UNIMPLEMENTED', 'This focus is not there yet.'));
}
