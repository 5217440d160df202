import type { Order } from '@chessdrills/drills/play';
import type { DrillContext } from '../context';
import { cardsOf } from './card-cache';
import { previousAnswer } from './latest-events';
import { studiesOrStarter } from './repertoires';

/** What a player's next opening question is chosen from. `version` is their stream's. */
export async function studying(
  context: DrillContext,
  playerId: string,
  version: number,
): ReturnType<Order['studying']> {
  const studies = await studiesOrStarter(context.db, playerId);
  return {
    studies,
    cards: await cardsOf(context, playerId, studies),
    previous: await previousAnswer(context.store(), playerId, version),
    now: context.clock(),
  };
}
